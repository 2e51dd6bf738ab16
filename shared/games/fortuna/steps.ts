import type { CharacterTurn, Consequences } from '../../engine/command.ts';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { characterById } from '../../engine/state.ts';

/** Applies several changes in order, so that each sees the character as the one before left them. */
export function inOrder<Item, Failure extends Refusal = never>(
  turn: CharacterTurn,
  items: readonly Item[],
  apply: (turn: CharacterTurn, item: Item) => Consequences<never> | Failure,
): Consequences<never> | Failure {
  const all: Consequences<never> = { events: [], effects: [] };
  for (const item of items) {
    const state = turn.after(all.events);
    const result = apply({ ...turn, state, character: characterById(state, turn.character.id) }, item);
    if (isRefusal(result)) return result;
    all.events.push(...result.events);
    all.effects.push(...result.effects);
  }
  return all;
}
