import type { Author, Removal } from '../chat/events.ts';
import { fingerprint } from '../chat/fingerprint.ts';

const MOST_MARKS = 100_000;

/** One mark per viewer in one of a few columns, which moderation can take out again. */
export interface Tally {
  readonly counts: readonly number[];
  size(): number;
  has(userId: string): boolean;
  /** False when they have had their say. */
  add(author: Author, column: number): boolean;
  remove(removal: Removal): void;
}

export function createTally(columns: number): Tally {
  const counts = Array.from({ length: columns }, () => 0);
  const columnOf = new Map<number, number>();
  /** Who made each mark, in step with one another. */
  const made: Record<keyof Author, number[]> = { userId: [], login: [], messageId: [] };

  return {
    counts,
    size: () => columnOf.size,
    has: (userId) => columnOf.has(fingerprint(userId)),
    add({ userId, login, messageId = '' }, column) {
      const viewer = fingerprint(userId);
      if (columnOf.has(viewer) || made.userId.length >= MOST_MARKS) return false;
      columnOf.set(viewer, column);
      made.userId.push(viewer);
      made.login.push(fingerprint(login));
      made.messageId.push(fingerprint(messageId));
      counts[column] = (counts[column] ?? 0) + 1;
      return true;
    },
    remove(removal) {
      if (removal === 'everyone') {
        for (const list of Object.values(made)) list.length = 0;
        columnOf.clear();
        counts.fill(0);
        return;
      }
      const viewer = made.userId[made[removal.by].lastIndexOf(fingerprint(removal.value))] ?? NaN;
      const column = columnOf.get(viewer);
      if (column === undefined) return;
      columnOf.delete(viewer);
      counts[column] = (counts[column] ?? 0) - 1;
    },
  };
}
