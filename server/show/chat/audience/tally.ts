import * as z from 'zod';
import type { Author, Removal } from '../events.ts';
import { fingerprint } from '../../../common/fingerprint.ts';

const MOST_MARKS = 100_000;
const MARKS_PER_PAGE = 500;
const REMOVED = -1;

const LIST = z.array(z.number()).max(MARKS_PER_PAGE);

/** Who made each mark, as fingerprints, and in which column. The lists are in step with one another. */
export const MARKS = z.object({ userId: LIST, login: LIST, messageId: LIST, column: LIST });

type Marks = z.infer<typeof MARKS>;

/** One mark per viewer in one of a few columns, which moderation can take out again. */
export interface Tally {
  readonly counts: readonly number[];
  /** The pages that differ from the stored ones. Whoever stores them empties it. */
  readonly changedPages: Set<number>;
  page(number: number): Marks;
  size(): number;
  has(userId: string): boolean;
  /** False when they have had their say. */
  add(author: Author, column: number): boolean;
  remove(removal: Removal): void;
}

export function createTally(columns: number, storedPages: readonly Marks[] = []): Tally {
  const counts = Array.from({ length: columns }, () => 0);
  const marks: Marks = { userId: [], login: [], messageId: [], column: [] };
  const viewers = new Set<number>();
  const changedPages = new Set<number>();

  function append(userId: number, login: number, messageId: number, column: number): void {
    const count = viewers.has(userId) ? undefined : counts[column];
    changedPages.add(Math.floor(marks.column.length / MARKS_PER_PAGE));
    marks.userId.push(userId);
    marks.login.push(login);
    marks.messageId.push(messageId);
    marks.column.push(count === undefined ? REMOVED : column);
    if (count === undefined) return;
    counts[column] = count + 1;
    viewers.add(userId);
  }

  function removeAt(index: number): void {
    const column = marks.column[index] ?? REMOVED;
    if (column === REMOVED) return;
    changedPages.add(Math.floor(index / MARKS_PER_PAGE));
    marks.column[index] = REMOVED;
    counts[column] = (counts[column] ?? 0) - 1;
    viewers.delete(marks.userId[index] ?? 0);
  }

  for (const { userId, login, messageId, column } of storedPages.slice(0, MOST_MARKS / MARKS_PER_PAGE)) {
    column.forEach((each, index) => append(userId[index] ?? 0, login[index] ?? 0, messageId[index] ?? 0, each));
  }
  changedPages.clear();

  return {
    counts,
    changedPages,
    page(number) {
      const part = (list: number[]): number[] => list.slice(number * MARKS_PER_PAGE, (number + 1) * MARKS_PER_PAGE);
      const { userId, login, messageId, column } = marks;
      return { userId: part(userId), login: part(login), messageId: part(messageId), column: part(column) };
    },
    size: () => viewers.size,
    has: (userId) => viewers.has(fingerprint(userId)),
    add({ userId, login, messageId = '' }, column) {
      const viewer = fingerprint(userId);
      if (viewers.has(viewer) || marks.column.length >= MOST_MARKS) return false;
      append(viewer, fingerprint(login), fingerprint(messageId), column);
      return true;
    },
    remove(removal) {
      if (removal !== 'everyone') return removeAt(marks[removal.by].lastIndexOf(fingerprint(removal.value)));
      for (let page = 0; page * MARKS_PER_PAGE < marks.column.length; page += 1) changedPages.add(page);
      for (const list of Object.values(marks)) list.length = 0;
      viewers.clear();
      counts.fill(0);
    },
  };
}
