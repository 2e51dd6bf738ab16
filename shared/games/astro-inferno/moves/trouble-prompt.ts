import { conditionAdded } from '../../../engine/log/events.ts';
import type { Option } from '../../../engine/game.ts';
import { textParam } from '../../../engine/commands/params.ts';
import { characterById, type Prompt } from '../../../engine/state.ts';
import { whyNoLabel } from '../conditions.ts';
import { textIn, type AstroPrompt } from '../define.ts';
import { findingSuggestions } from '../enemies/findings.ts';
import { hitSuggestions } from '../hits/proposals.ts';
import type { Astro } from '../state.ts';
import { mishapLabels } from '../weapons.ts';

const isBotch = (trouble: Prompt): boolean => trouble.data.botch === true;

/** Ready-made labels for a failed attack, by option. */
function mishapsOf(trouble: Prompt): { id: string; label: string }[] {
  const weapon = textIn(trouble, 'weapon');
  if (weapon === '') return [];
  return [
    { id: 'jam', label: mishapLabels(weapon).jam },
    ...(isBotch(trouble) ? [{ id: 'break', label: mishapLabels(weapon).break }] : []),
  ];
}

export const troublePrompt: AstroPrompt = {
  kind: 'trouble',
  answeredBy: 'gm',
  pick: 'one',
  describe: (_state, trouble) => ({
    title: 'Trouble',
    detail: `The GM may add a negative ${isBotch(trouble) ? 'truth' : 'aspect'}`,
  }),
  options(state, trouble): Option<Astro>[] {
    const character = characterById(state, trouble.characterId);
    if (whyNoLabel(character, '')) return [];
    return [
      { id: 'aspect', label: 'A negative aspect', param: textParam('Aspect') },
      ...(isBotch(trouble) ? [{ id: 'truth', label: 'A negative truth', param: textParam('Truth') }] : []),
      ...mishapsOf(trouble).filter(({ label }) => !whyNoLabel(character, label)),
    ];
  },
  whyNot: (_state, trouble, { id }) =>
    id === 'truth' && !isBotch(trouble) ? 'Only a botch brings a negative truth: choose aspect="…".' : undefined,
  suggestions: (state, trouble) =>
    textIn(trouble, 'move') === 'analyze'
      ? findingSuggestions(state, 'false')
      : hitSuggestions(state, trouble.characterId),
  answer({ character }, trouble, [pick]) {
    const label = mishapsOf(trouble).find(({ id }) => id === pick?.id)?.label ?? String(pick?.value ?? '');
    const kind = pick?.id === 'truth' || pick?.id === 'break' ? 'truth' : 'aspect';
    return (
      whyNoLabel(character, label) ?? {
        events: [conditionAdded(character, { label, kind, note: 'negative' })],
        effects: [`Negative ${kind}: ${label}`],
      }
    );
  },
};
