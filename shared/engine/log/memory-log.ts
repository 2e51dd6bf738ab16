import { needsCheckpoint, type Advance, type Entry, type Log } from './history.ts';
import type { State } from '../state.ts';

export interface MemoryLog extends Log {
  entries: readonly Entry[];
  append(advance: Advance): void;
}

/** A log that is kept nowhere. With `origin`, it starts from that state, and undo stops there. */
export function memoryLog(origin?: State, firstNumber: number = 1): MemoryLog {
  const entries: Entry[] = [];
  const checkpoints = new Map(origin ? [[0, origin]] : []);
  return {
    entries,
    lastNumber: () => firstNumber - 1 + entries.length,
    entry(number) {
      const entry = entries[number - firstNumber];
      if (!entry) throw new Error(`The log has no entry ${number}`);
      return entry;
    },
    checkpoint: (number) => checkpoints.get(number),
    keep: (kept) => kept.forEach(({ number, state }) => checkpoints.set(number, state)),
    append({ entry, position }) {
      entries.push(entry);
      if (needsCheckpoint(entry)) checkpoints.set(position.head, position.state);
    },
  };
}
