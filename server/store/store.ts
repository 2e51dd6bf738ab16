import { accessSync, constants, copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../logger.ts';
import { UserError } from '../user-error.ts';
import { campaignsIn, type Campaigns } from './campaigns.ts';
import { faultOf, openDatabase, type Database } from './database.ts';
import { backupsIn, databaseFile, lockFolder } from './folder.ts';
import { createDatabaseIfMissing, healthOf, type Health } from './format.ts';
import { preferenceIn, recordsIn } from './records.ts';
import { secretFile } from './secret-files.ts';
import type { Storage } from './types.ts';
import { viewerRollsIn } from './viewer-rolls.ts';

/** A process that is ending, or one that only looks, may hold the lock for a moment. */
const LOCK_PATIENCE_MS = 500;

export interface Store extends Storage {
  folder: string;
  /** Why nothing can be saved, when that was so from the start. */
  fault?: string;
  campaigns: Campaigns;
  database: Database;
  close(): void;
}

export function unusable(folder: string, health: Exclude<Health, 'sound'>): UserError {
  const [latest] = backupsIn(folder);
  const cause = health === 'newer' ? 'was saved by a newer Tablecue, which you need to open it' : 'is damaged';
  const offer = latest
    ? `Run "tablecue restore" (or "npm start -- restore") to go back to the latest backup, ${latest}; this file is then kept beside it.`
    : 'There is no backup in that folder: run "tablecue restore FILE" with one of yours, or start afresh with --data and another folder.';
  return new UserError(`${databaseFile(folder)} ${cause}. It has not been changed. ${offer}`);
}

interface Opened {
  database: Database;
  release(): void;
  fault?: string;
}

function openChecked(folder: string, file: string, pragmas: string): Database {
  const database = openDatabase(file);
  try {
    const health = healthOf(database, false);
    if (health !== 'sound') throw unusable(folder, health);
    database.exec(pragmas);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function openForWriting(folder: string): Opened {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = databaseFile(folder);
  for (const path of [folder, file]) if (existsSync(path)) accessSync(path, constants.W_OK);
  const release = lockFolder(folder, LOCK_PATIENCE_MS);
  if (!release) {
    throw new UserError(`Another Tablecue is already using ${folder}: use that one, stop it, or give this one another folder with --data.`);
  }
  try {
    createDatabaseIfMissing(file);
    const pragmas = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA busy_timeout = 200';
    return { database: openChecked(folder, file, pragmas), release };
  } catch (error) {
    release();
    throw error;
  }
}

/** SQLite needs to write beside a database even to read its latest changes, so the show is read from a copy. */
function openCopy(folder: string, fault: string): Opened {
  const scratch = mkdtempSync(join(tmpdir(), 'tablecue-'));
  const release = (): void => rmSync(scratch, { recursive: true, force: true });
  try {
    copyFileSync(databaseFile(folder), databaseFile(scratch));
    const changes = `${databaseFile(folder)}-wal`;
    if (existsSync(changes)) writeFileSync(`${databaseFile(scratch)}-wal`, readFileSync(changes));
    return { database: openChecked(folder, databaseFile(scratch), 'PRAGMA query_only = ON'), release, fault };
  } catch (error) {
    release();
    throw error;
  }
}

function open(folder: string): Opened {
  try {
    return openForWriting(folder);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const fault = faultOf(error);
    if (fault === 'damaged') throw unusable(folder, fault);
    const cause = { full: 'its disk is full', 'read-only': 'it is read-only', busy: 'another program holds it', other: messageOf(error) };
    const sentence = `Tablecue cannot save in ${folder}, because ${cause[fault]}: mend that and start again, or choose another folder with --data.`;
    if (fault === 'busy' || !existsSync(databaseFile(folder))) throw new UserError(sentence);
    return openCopy(folder, sentence);
  }
}

export function openStore(folder: string): Store {
  const { database, release, fault } = open(folder);
  const campaigns = campaignsIn(database);
  return {
    folder,
    fault,
    database,
    campaigns,
    entries: campaigns.entries,
    preference: (key, schema, fallback) => preferenceIn(database, key, schema, fallback),
    secret: (name, schema, fallback) => secretFile(folder, name, schema, fallback),
    records: (kind, schema) => recordsIn(database, kind, schema),
    viewerRolls: viewerRollsIn(database),
    close() {
      try {
        // Leaves everything in the one file, for whoever copies it.
        if (!fault) database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } catch {
        // The changes are safe where they are, and the next start reads them.
      }
      database.close();
      release();
    },
  };
}
