import { conditionRemoved, valuesSet } from '../../engine/log/events.ts';
import { valueOf, type Character } from '../../engine/state.ts';
import { PREPARATION } from './conditions.ts';
import { stanceChanged, type Events } from './define.ts';
import { BOUNDS, stanceOf, type Astro, type Stance } from './state.ts';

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

export const plusGained = (character: Character, count: number): Events =>
  handChanged(character, { plus: handOf(character).plus + count });

/** A defense check's [+] buy only protection and cover, and a switched attack's only an aspect or a truth. */
export type Earmark = 'defensePlus' | 'switchedPlus';

export const NO_EARMARKS: Pick<Stance, Earmark> = { defensePlus: 0, switchedPlus: 0 };

/** The [+] that buy anything, together with those that are earmarked for this purchase. */
export function spendable(own: Astro, character: Character, earmark?: Earmark): number {
  const stance = stanceOf(own, character);
  const free = handOf(character).plus - stance.defensePlus - stance.switchedPlus;
  return Math.max(0, free + (earmark ? stance[earmark] : 0));
}

/** Earmarked [+] go first. */
export function plusSpent(own: Astro, character: Character, cost: number, earmark?: Earmark): Events {
  const earmarked = earmark ? stanceOf(own, character)[earmark] : 0;
  return [
    ...handChanged(character, { plus: handOf(character).plus - cost }),
    ...(earmark && earmarked > 0 ? [stanceChanged(character, { [earmark]: Math.max(0, earmarked - cost) })] : []),
  ];
}
