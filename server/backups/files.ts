import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { copyDatabase, openDatabase, storageError } from '../store/database.ts';
import { backupFolder, backupsIn, databaseFile, lockFolder } from '../store/folder.ts';
import { healthOf, type Health } from '../store/format.ts';
import { StorageError } from '../store/types.ts';
import { UserError } from '../user-error.ts';

/** Automatic backups: this many of the latest, and the last of each of this many days. Manual ones all stay. */
const KEPT = { latest: 8, days: 14 } as const;

/** A backup must leave this much free, or it would be what stops the show from being saved. */
const SPARE_BYTES = 50 * 2 ** 20;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

const stampOf = (at: number): string => new Date(at).toISOString().replace(/[:.]/g, '-');

/** Windows deletes no file that is open, in a virus scanner for one. That is no reason to fail. */
const discard = (file: string): Promise<void> => rm(file, { force: true }).catch(() => {});

/** The copy only gets its name once it is whole and on disk. It fails on a damaged database. */
export async function copyWhole(from: string, to: string): Promise<void> {
  const draft = `${to}.part`;
  try {
    rmSync(draft, { force: true });
    await copyDatabase(from, draft);
    const file = await open(draft, 'r+');
    await file.sync().finally(() => file.close());
    renameSync(draft, to);
  } catch (error) {
    await discard(draft);
    throw storageError(error);
  }
}

/** Of automatic backups, newest first, those that rotation lets go. */
export function surplusOf(files: readonly string[]): string[] {
  const dayOf = (file: string): string => basename(file).slice(0, 'YYYY-MM-DD'.length);
  const lastOfDays = files.filter((file, index) => dayOf(file) !== dayOf(files[index - 1] ?? '')).slice(0, KEPT.days);
  return files.slice(KEPT.latest).filter((file) => !lastOfDays.includes(file));
}

/** Returns the new file's path. Older ones are only let go once it exists. */
export async function backUp(folder: string, at: number, kind: 'auto' | 'manual'): Promise<string> {
  const file = join(backupFolder(folder), `${stampOf(at)}-${kind}.db`);
  try {
    mkdirSync(backupFolder(folder), { recursive: true });
    if (freeBytes(backupFolder(folder)) < statSync(databaseFile(folder)).size + SPARE_BYTES) {
      throw new StorageError('A backup would leave the show too little room on its disk: free some space.');
    }
    await copyWhole(databaseFile(folder), file);
    const automatic = backupsIn(folder).filter((each) => each.endsWith('-auto.db'));
    // Only the server makes automatic ones, one at a time, so by now a draft of one is what a crash left.
    const drafts =
      kind === 'auto' ? readdirSync(backupFolder(folder)).filter((name) => name.includes('-auto.db.part')) : [];
    await Promise.all(
      [...surplusOf(automatic), ...drafts.map((name) => join(backupFolder(folder), name))].map(discard),
    );
  } catch (error) {
    throw storageError(error);
  }
  return file;
}

/** Reads every page. The file must exist. */
export function healthOfFile(file: string): Health {
  const database = openDatabase(file);
  try {
    return healthOf(database, true);
  } finally {
    database.close();
  }
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function chooseBackup(folder: string, named: string | undefined): string {
  if (named === undefined) {
    const latest = backupsIn(folder).find((file) => healthOfFile(file) === 'sound');
    if (!latest)
      throw new UserError(`There is no sound backup in ${backupFolder(folder)}: name a backup file of your own.`);
    return latest;
  }
  if (!isFile(named)) throw new UserError(`There is no file ${named}: check its name.`);
  const health = healthOfFile(named);
  if (health === 'newer')
    throw new UserError(`${named} was saved by a newer Tablecue: update, or pick an older backup.`);
  if (health === 'damaged') {
    throw new UserError(`${named} is not a sound backup: pick another, or use "tablecue import" for a campaign.json.`);
  }
  return named;
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    throw new UserError(`${from} could not be moved: close any program that has it open, and restore again.`);
  }
}

/** Puts a backup, by default the latest sound one, in the database's place. What was there is moved aside, never lost. */
export async function restore(
  folder: string,
  named: string | undefined,
  at: number,
): Promise<{ from: string; keptAs?: string }> {
  const from = chooseBackup(folder, named);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = lockFolder(folder, 0);
  if (!unlock) throw new UserError(`Tablecue is running on ${folder}: stop it, then restore.`);
  try {
    const file = databaseFile(folder);
    const incoming = `${file}.restoring`;
    await copyWhole(from, incoming);
    const aside = join(folder, `replaced-${stampOf(at)}.db`);
    // SQLite's side files go along: left behind, they would be played into the restored database. The database goes
    // first, so that a restore that is cut short never leaves it to be opened without its latest changes.
    for (const suffix of ['', '-wal', '-shm']) if (existsSync(file + suffix)) move(file + suffix, aside + suffix);
    move(incoming, file);
    return { from, keptAs: existsSync(aside) ? aside : undefined };
  } finally {
    unlock();
  }
}
