import type { CharacterTurn, Consequences } from '../../engine/commands/command.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { turnAfter } from '../../engine/commands/turn.ts';

/** What a rule does: the events, and a line for the card about each. */
export type Change = Consequences<never>;

export const NO_CHANGE: Change = { events: [], effects: [] };

type Step<Result> = (turn: CharacterTurn) => Result;

/** Makes several changes, so that each sees the character as the one before left them. */
export function inOrder(turn: CharacterTurn, steps: readonly Step<Change>[]): Change;
export function inOrder(turn: CharacterTurn, steps: readonly Step<Change | Refusal>[]): Change | Refusal;
export function inOrder(turn: CharacterTurn, steps: readonly Step<Change | Refusal>[]): Change | Refusal {
  let all = NO_CHANGE;
  for (const step of steps) {
    const change = step(turnAfter(turn, all.events));
    if (isRefusal(change)) return change;
    all = { events: [...all.events, ...change.events], effects: [...all.effects, ...change.effects] };
  }
  return all;
}
