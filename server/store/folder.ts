import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { faultOf, openDatabase } from './database.ts';

export const databaseFile = (folder: string): string => join(folder, 'tablecue.db');

export const backupFolder = (folder: string): string => join(folder, 'backups');

/** Paths, newest first: every name begins with its time. */
export function backupsIn(folder: string): string[] {
  if (!existsSync(backupFolder(folder))) return [];
  const names = readdirSync(backupFolder(folder)).filter((name) => /^\d{4}-.*\.db$/.test(name));
  return names
    .toSorted()
    .toReversed()
    .map((name) => join(backupFolder(folder), name));
}

/** The database is gone from a folder that has had one: it was deleted, or a restore was cut short. */
export const isDatabaseLost = (folder: string): boolean =>
  !existsSync(databaseFile(folder)) && (existsSync(`${databaseFile(folder)}-wal`) || backupsIn(folder).length > 0);

/**
 * Claims the folder until the returned function is called; nothing if another process has it. The lock is SQLite's,
 * on a file of its own, so the system lifts it however the process ends.
 */
export function lockFolder(folder: string, patienceMs: number): (() => void) | undefined {
  const lock = openDatabase(join(folder, 'lock'));
  try {
    lock.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE`);
  } catch (error) {
    lock.close();
    if (faultOf(error) === 'busy') return undefined;
    throw error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

/** False too where this user may not touch the lock: a server of theirs could not be holding it. */
export function isFolderInUse(folder: string): boolean {
  if (!existsSync(join(folder, 'lock'))) return false;
  try {
    const unlock = lockFolder(folder, 0);
    unlock?.();
    return !unlock;
  } catch (error) {
    if (faultOf(error) === 'read-only') return false;
    throw error;
  }
}
