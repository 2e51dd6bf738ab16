import { choiceParam, numberParam } from '../../engine/commands/params.ts';
import type { Setting } from '../../engine/commands/settings.ts';

export const COVER_ROUNDING: Setting = {
  key: 'cover-rounding',
  help: 'Which way damage is rounded when cover halves an odd number.',
  default: 'up',
  param: choiceParam('Cover rounds damage', [
    { value: 'up', label: 'Up' },
    { value: 'down', label: 'Down' },
  ]),
};

export const LEFTOVERS: Setting = {
  key: 'leftovers',
  help: 'What becomes of unspent [+] when a character rolls again during a conflict.',
  default: 'prepare',
  param: choiceParam('Leftover [+]', [
    { value: 'prepare', label: 'They become preparations' },
    { value: 'drop', label: 'They are lost' },
  ]),
};

export const ASPECT_COST: Setting = {
  key: 'aspect-cost',
  help: 'The [+] that an aspect costs.',
  default: '1',
  param: numberParam('Cost of an aspect', 1, 9),
};

export const TRUTH_COST: Setting = {
  key: 'truth-cost',
  help: 'The [+] that a truth costs.',
  default: '1',
  param: numberParam('Cost of a truth', 1, 9),
};

export const END_BONUS: Setting = {
  key: 'end-bonus',
  help: 'What each [+] beyond the third adds to the goal of the roll that ends a conflict.',
  default: '1',
  param: numberParam('End roll bonus', 1, 10),
};

export const SETTINGS: readonly Setting[] = [COVER_ROUNDING, LEFTOVERS, ASPECT_COST, TRUTH_COST, END_BONUS];
