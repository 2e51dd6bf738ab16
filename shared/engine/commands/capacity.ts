import type { Move } from './command.ts';
import type { Event } from '../log/events.ts';
import { evolve } from '../log/evolve.ts';
import type { Game } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Character, State } from '../state.ts';

const TOO_MANY_PROMPTS = refuse(
  'limit',
  `At most ${LIMITS.openPrompts} prompts can be open: the GM must answer or dismiss some first.`,
);

const TOO_MANY_CONDITIONS = refuse(
  'limit',
  `At most ${LIMITS.conditionsPerHolder} conditions fit on one holder: the GM must untag one first.`,
);

/** A roll that a prompt waits for may go past the limit, or a full table could not be cleared by playing. */
export function whyTooFullToRoll({ prompts }: State, { id }: Character, { name }: Move): Refusal | undefined {
  if (prompts.length < LIMITS.openPrompts) return undefined;
  const isAwaited = prompts.some(({ characterId, move }) => characterId === id && move === name);
  return isAwaited && prompts.length < 2 * LIMITS.openPrompts ? undefined : TOO_MANY_PROMPTS;
}

const mostConditions = (game: Game, state: State): number =>
  [...state.characters, ...(game.taggables?.(state) ?? [])].reduce(
    (most, { conditions }) => Math.max(most, conditions.length),
    state.sceneConditions.length,
  );

/** Dice that have fallen always stand: a refusal that depended on them would be a free second try. */
export function whyTooFull(game: Game, before: State, events: readonly Event[]): Refusal | undefined {
  const count = (wanted: Event['type']): number => events.filter(({ type }) => type === wanted).length;
  if (count('rolled') > 0) return undefined;
  // Every button comes here, and nearly all are too far from a limit to need their events played.
  const labels = count('condition-added') + count('game');
  const mayOverflow =
    (count('prompt-opened') > 0 && before.prompts.length + count('prompt-opened') > LIMITS.openPrompts) ||
    (labels > 0 && mostConditions(game, before) + labels > LIMITS.conditionsPerHolder);
  if (!mayOverflow) return undefined;
  const after = evolve(game, before, events);
  if (after.prompts.length > Math.max(LIMITS.openPrompts, before.prompts.length)) return TOO_MANY_PROMPTS;
  const most = mostConditions(game, after);
  return most > LIMITS.conditionsPerHolder && most > mostConditions(game, before) ? TOO_MANY_CONDITIONS : undefined;
}
