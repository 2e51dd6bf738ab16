import type { CharacterTurn } from './command.ts';
import type { Event } from '../log/events.ts';
import { characterById } from '../state.ts';

/** The same turn once these events have happened, for a rule with several steps. */
export function turnAfter<Own, OwnEvent>(
  turn: CharacterTurn<Own, OwnEvent>,
  earlier: readonly Event<OwnEvent>[],
): CharacterTurn<Own, OwnEvent> {
  const state = turn.after(earlier);
  return {
    ...turn,
    state,
    character: characterById(state, turn.character.id),
    after: (events) => turn.after([...earlier, ...events]),
  };
}
