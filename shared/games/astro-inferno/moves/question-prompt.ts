import { countOf } from '../../../engine/phrasing.ts';
import { characterById } from '../../../engine/state.ts';
import { numberIn, type AstroPrompt } from '../define.ts';
import { findingSuggestions } from '../enemies/findings.ts';
import { spendable } from '../hand.ts';

export const questionPrompt: AstroPrompt = {
  kind: 'question',
  answeredBy: 'gm',
  pick: 'one',
  describe: (_state, prompt) => ({ title: `May ask the GM ${countOf(numberIn(prompt, 'count'), 'question')}` }),
  options: () => [],
  suggestions(state, prompt) {
    const character = characterById(state, prompt.characterId);
    const another = { label: '+1 question', help: 'Costs 1 [+].', text: 'spend question', character };
    return [...(spendable(state.own, character) > 0 ? [another] : []), ...findingSuggestions(state, 'true')];
  },
};
