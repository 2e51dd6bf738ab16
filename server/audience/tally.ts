import type { Author, Removal } from '../chat/events.ts';

const MOST_VIEWERS = 100_000;

/** One mark per viewer in one of a few columns, which moderation can take out again. */
export interface Tally {
  readonly counts: readonly number[];
  size(): number;
  has(userId: string): boolean;
  /** False when they have had their say. */
  add(author: Author, column: number): boolean;
  remove(removal: Removal): void;
}

/** Text cut from a line of chat keeps that whole line in memory; a copy does not. */
const detached = (text: string): string => Buffer.from(text).toString();

export function createTally(columns: number): Tally {
  const counts = Array.from({ length: columns }, () => 0);
  const marks = new Map<string, number>();
  const userIds = { login: new Map<string, string>(), messageId: new Map<string, string>() };

  function take(userId: string | undefined): void {
    const column = userId === undefined ? undefined : marks.get(userId);
    if (userId === undefined || column === undefined) return;
    counts[column] = (counts[column] ?? 0) - 1;
    marks.delete(userId);
  }

  return {
    counts,
    size: () => marks.size,
    has: (userId) => marks.has(userId),
    add({ userId, login, messageId }, column) {
      if (marks.has(userId) || Math.max(marks.size, userIds.messageId.size) >= MOST_VIEWERS) return false;
      marks.set(userId, column);
      userIds.login.set(detached(login), userId);
      if (messageId) userIds.messageId.set(detached(messageId), userId);
      counts[column] = (counts[column] ?? 0) + 1;
      return true;
    },
    remove(removal) {
      if (removal !== 'everyone')
        take(removal.by === 'userId' ? removal.value : userIds[removal.by].get(removal.value));
      else {
        for (const map of [marks, userIds.login, userIds.messageId]) map.clear();
        counts.fill(0);
      }
    },
  };
}
