import { conditionRemoved, valuesSet } from '../../engine/events.ts';
import { valueOf, type Character } from '../../engine/state.ts';
import { PREPARATION } from './conditions.ts';
import { stanceChanged, type Events } from './define.ts';
import { BOUNDS } from './state.ts';

/** What a character holds: [+], and preparations for protection, for cover and for anything else. */
export type Hand = Record<'plus' | 'protect' | 'cover' | 'prepared', number>;

export const EMPTY_HAND: Hand = { plus: 0, protect: 0, cover: 0, prepared: 0 };

export const handOf = (character: Character): Hand => ({
  plus: valueOf(character, 'plus') ?? 0,
  protect: valueOf(character, 'protect') ?? 0,
  cover: valueOf(character, 'cover') ?? 0,
  prepared: valueOf(character, 'prepared') ?? 0,
});

export const sizeOf = ({ plus, protect, cover, prepared }: Hand): number => plus + protect + cover + prepared;

/** What a preparation was for goes with the last of them. */
export function handChanged(character: Character, hand: Partial<Hand>): Events {
  const changes = Object.entries(hand)
    .map(([key, value]): [string, number] => [key, Math.min(value, BOUNDS.hand)])
    .filter(([key, value]) => value !== (valueOf(character, key) ?? 0));
  const purposes = hand.prepared === 0 ? character.conditions.filter(({ kind }) => kind === PREPARATION) : [];
  return [
    ...(changes.length > 0 ? [valuesSet(character, Object.fromEntries(changes))] : []),
    ...purposes.map(({ label }) => conditionRemoved(character, label)),
  ];
}

/** [+] that come without a roll. Into an empty hand, they are free of a defense check's limits. */
export function plusGained(character: Character, count: number): Events {
  const { plus } = handOf(character);
  const freed = plus === 0 ? [stanceChanged(character, { defending: false })] : [];
  return [...handChanged(character, { plus: plus + count }), ...freed];
}
