// A backup still holds viewers' rolls that moderation has erased since, and their names would be on the recap again.
import * as z from 'zod';
import type { Database } from './database.ts';
import { secretFile } from './secret-files.ts';
import { ifDiskAllows, type Preference } from './types.ts';

const MOST_REMEMBERED = 1000;

const ERASURE = z.object({
  column: z.enum(['user_id', 'login', 'message_id', 'campaign']),
  value: z.union([z.string(), z.number()]),
  from: z.number(),
  to: z.number(),
});
export type Erasure = z.infer<typeof ERASURE>;

const storedErasures = (folder: string): Preference<Erasure[]> =>
  secretFile(folder, 'erased-rolls', z.array(ERASURE), []);

/** Returns the times of the rolls that it erased. */
function erase(database: Database, { column, value, from, to }: Erasure): number[] {
  const sql = `DELETE FROM viewer_rolls WHERE ${column} = ? AND at BETWEEN ? AND ? RETURNING at`;
  return database.all<{ at: number }>(sql, value, from, to).map(({ at }) => at);
}

/** Returns a function that erases rolls from some time on, remembers that, and says whether there were any. */
export function createEraser(folder: string, database: Database): (erasure: Omit<Erasure, 'to'>) => boolean {
  const stored = storedErasures(folder);
  return (erasure) => {
    const times = erase(database, { ...erasure, to: Number.MAX_SAFE_INTEGER });
    if (times.length === 0) return false;
    const to = times.reduce((one, other) => Math.max(one, other));
    ifDiskAllows(() => stored.set([...stored.get(), { ...erasure, to }].slice(-MOST_REMEMBERED)));
    return true;
  };
}

export function eraseAgain(folder: string, database: Database): void {
  for (const erasure of storedErasures(folder).get()) erase(database, erasure);
}
