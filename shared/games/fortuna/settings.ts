import { choiceParam } from '../../engine/commands/params.ts';
import { settingOf, type Setting } from '../../engine/commands/settings.ts';
import type { State } from '../../engine/state.ts';

const HARM_RULE: Setting = {
  key: 'harm-rule',
  help: 'How a hit moves the harm clock.',
  default: 'clock',
  param: choiceParam('Harm', [
    { value: 'clock', label: 'As a clock', help: 'A bigger hit sets the clock; any other fills one more segment.' },
    { value: 'add', label: 'Hits add up', help: 'Every hit is added in full, up to 6.' },
  ]),
};

const STAT_ENTRY: Setting = {
  key: 'stat-entry',
  help: 'Whether stats are typed as the modifiers that are rolled, or as the scores on a paper sheet.',
  default: 'modifiers',
  param: choiceParam('Stats are entered as', [
    { value: 'modifiers', label: 'Modifiers, −3 to +4' },
    { value: 'scores', label: 'Scores, 1 to 10' },
  ]),
};

export const SETTINGS: readonly Setting[] = [HARM_RULE, STAT_ENTRY];

export const harmAddsUp = (state: State): boolean => settingOf(state, HARM_RULE) === 'add';

export const entersScores = (state: State): boolean => settingOf(state, STAT_ENTRY) === 'scores';
