import type { OutcomeName } from './rolling.ts';

/** They follow a viewer's roll of any move, so none of them names one. */
export const FLAVOR: Readonly<Record<OutcomeName, readonly string[]>> = {
  great: ['Not a hair out of place.', 'They will sing about that one.', 'Fortune herself applauds.'],
  success: [
    'Made it look easy.',
    'Clean, quick and stylish.',
    'Just as planned, surely.',
    'Fortune smiles.',
    'Somebody give them a seat at the table.',
    'No notes.',
  ],
  mixed: [
    'It worked, but that will leave a mark.',
    'Good news first, or bad?',
    'A win, with small print.',
    'Fortune shrugs.',
    'Close enough, and nobody saw.',
    'The bill comes later.',
  ],
  miss: [
    'The GM is smiling. That is never good.',
    'It seemed like a fine idea at the time.',
    'Fortune looks the other way.',
    'The floor breaks the fall.',
    'Blame the dice.',
    'Let us never speak of this.',
  ],
};
