import { countOf } from '../../../engine/text/phrasing.ts';
import { characterById, type Character, type Prompt } from '../../../engine/state.ts';
import { numberIn, recorded, stanceChanged, textIn, type AstroPrompt } from '../define.ts';
import { plusGained, plusSpent, spendable } from '../hand.ts';
import { stanceOf } from '../state.ts';
import type { AstroConsequences } from './aftermath.ts';

export const blowText = ({ damage, targets }: { damage: number; targets: number }): string =>
  `${damage} damage to ${countOf(targets, 'target')}`;

const blowOf = (attack: Prompt): { damage: number; targets: number } => ({
  damage: numberIn(attack, 'damage'),
  targets: numberIn(attack, 'targets'),
});

export function damageDealt(character: Character, attack: Prompt): AstroConsequences {
  const consumable = textIn(attack, 'consumable');
  return {
    events: [recorded({ type: 'blow-dealt', blow: { by: character.name, ...blowOf(attack) } })],
    effects: [blowText(blowOf(attack)), ...(consumable ? [`The target also suffers ${consumable}`] : [])],
  };
}

const costOfDamage = (attack: Prompt): number => (attack.data.hard === true ? 1 : 0);

export const attackPrompt: AstroPrompt = {
  kind: 'attack',
  answeredBy: 'player',
  pick: 'one',
  describe: (_state, attack) => ({
    title: `${textIn(attack, 'weapon')} hits`,
    detail: `${blowText(blowOf(attack))} (TGT ${numberIn(attack, 'tgt')})${costOfDamage(attack) ? ', hard to hit' : ''}`,
  }),
  options(state, attack) {
    const cost = costOfDamage(attack);
    const damage = { id: 'damage', label: `Deal ${blowText(blowOf(attack))}${cost ? ` for ${cost} [+]` : ''}` };
    const switched = { id: 'switch', label: 'Switch it for an aspect or truth' };
    return spendable(state.own, characterById(state, attack.characterId)) >= cost ? [damage, switched] : [switched];
  },
  whyNot: (_state, _attack, { id }) =>
    id === 'damage' ? 'A target that is hard to hit costs one [+]: without it, choose switch.' : undefined,
  suggestions(state, attack) {
    const character = characterById(state, attack.characterId);
    if (spendable(state.own, character) <= costOfDamage(attack)) return [];
    const more = Math.min(numberIn(attack, 'quick'), numberIn(attack, 'tgt') - numberIn(attack, 'targets'));
    return [
      { label: '+1 tier', help: 'Costs 1 [+], and lasts for the verse.', text: 'spend tier', character },
      ...(more > 0
        ? [{ label: `+${countOf(more, 'target')}`, help: 'Costs 1 [+].', text: 'spend targets', character }]
        : []),
    ];
  },
  answer({ state: { own }, character }, attack, [pick]) {
    if (pick?.id === 'switch') {
      const earmarked = stanceChanged(character, { switchedPlus: stanceOf(own, character).switchedPlus + 1 });
      return {
        events: [...plusGained(character, 1), earmarked],
        effects: ['Switched: no damage, 1 [+] for an aspect or truth'],
      };
    }
    const { events, effects } = damageDealt(character, attack);
    return { events: [...plusSpent(own, character, costOfDamage(attack)), ...events], effects };
  },
};
