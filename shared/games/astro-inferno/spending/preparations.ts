import { conditionAdded } from '../../../engine/log/events.ts';
import { numberParam, optional } from '../../../engine/commands/params.ts';
import { countOf } from '../../../engine/text/phrasing.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Character } from '../../../engine/state.ts';
import { PREPARATION, whyNoLabel, whyOut } from '../conditions.ts';
import { defineCharacterCommand, type Events } from '../define.ts';
import { handChanged, handOf, plusGained } from '../hand.ts';
import { BOUNDS } from '../state.ts';

/** `purpose` is "protect", "cover", or anything else in the player's words. */
export function preparationsAdded(character: Character, purpose: string, count: number): Events {
  const hand = handOf(character);
  const kind = purpose.toLowerCase();
  if (kind === 'protect' || kind === 'cover') return handChanged(character, { [kind]: hand[kind] + count });
  const label = whyNoLabel(character, purpose)
    ? []
    : [conditionAdded(character, { label: purpose, kind: PREPARATION })];
  return [...handChanged(character, { prepared: hand.prepared + count }), ...label];
}

export const usePreparation = defineCharacterCommand({
  name: 'use',
  title: 'Use a preparation',
  help: 'Takes saved preparations, other than protect and cover, back into the hand as [+].',
  group: 'Spending',
  params: { count: optional(numberParam('Preparations', 1, BOUNDS.hand)) },
  decide(turn, { count = 1 }) {
    const { character } = turn;
    const { prepared } = handOf(character);
    const out = whyOut(character);
    if (out) return out;
    if (count > prepared) {
      return refuse('against-rules', `${character.name} has ${countOf(prepared, 'preparation')} to use, not ${count}.`);
    }
    const used = countOf(count, 'preparation');
    return {
      events: [
        ...handChanged(character, { prepared: prepared - count }),
        ...plusGained(character, count),
        turn.announce(character, { title: `Uses ${used}`, tone: 'good', effects: [`Gains ${count} [+]`] }),
      ],
      message: `${character.name} uses ${used} as ${count} [+].`,
    };
  },
});
