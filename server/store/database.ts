// The only file that knows the SQLite driver.
import Driver from 'libsql';
import { messageOf } from '../logger.ts';
import { StorageError } from './types.ts';

/** Nothing else may be bound: the driver aborts the process on a boolean or a Buffer. */
type Value = string | number;

export interface Database {
  /** Statements with no parameters. */
  exec(sql: string): void;
  /** Returns how many rows changed. */
  run(sql: string, ...values: Value[]): number;
  all<Row>(sql: string, ...values: Value[]): Row[];
  get<Row>(sql: string, ...values: Value[]): Row | undefined;
  /** All or nothing. Inside another, it is part of that one. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

export type Fault = 'full' | 'read-only' | 'damaged' | 'busy' | 'other';

export function faultOf(error: unknown): Fault {
  const cause = error instanceof StorageError ? error.cause : error;
  const text = `${cause instanceof Error && 'code' in cause ? String(cause.code) : ''} ${messageOf(cause)}`;
  if (/SQLITE_FULL|ENOSPC|EDQUOT|EFBIG|SHMSIZE/.test(text)) return 'full';
  if (/SQLITE_READONLY|SQLITE_CANTOPEN|Unable to open|EROFS|EACCES|EPERM/.test(text)) return 'read-only';
  if (/SQLITE_CORRUPT|SQLITE_NOTADB|malformed|not a database/.test(text)) return 'damaged';
  return /SQLITE_BUSY|database is locked/.test(text) ? 'busy' : 'other';
}

const ADVICE: Readonly<Record<Fault, string>> = {
  full: 'the disk is full. Free some space and try again',
  'read-only': 'the data folder is read-only. Make it writable and start Tablecue again',
  damaged: 'the database is damaged. Stop Tablecue and run "tablecue restore"',
  busy: 'another program is holding the database. Close it and try again',
  other: 'the disk reported an error. Check that it is connected and has free space',
};

export const storageError = (cause: unknown): StorageError =>
  cause instanceof StorageError ? cause : new StorageError(`Nothing was saved or changed, because ${ADVICE[faultOf(cause)]}.`, { cause });

function guarded<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw storageError(error);
  }
}

export function openDatabase(file: string): Database {
  const driver = guarded(() => new Driver(file));
  const statements = new Map<string, Driver.Statement>();
  let depth = 0;

  function withStatement<Result>(sql: string, use: (statement: Driver.Statement) => Result): Result {
    try {
      const statement = statements.get(sql) ?? driver.prepare(sql);
      statements.set(sql, statement);
      return use(statement);
    } catch (error) {
      // The driver leaves a failed statement failing for good.
      statements.delete(sql);
      throw storageError(error);
    }
  }

  const database: Database = {
    exec: (sql) => void guarded(() => driver.exec(sql)),
    run: (sql, ...values) => withStatement(sql, (statement) => statement.run(values).changes),
    all: <Row>(sql: string, ...values: Value[]) => withStatement(sql, (statement) => statement.all(values) as Row[]),
    get: <Row>(sql: string, ...values: Value[]) => withStatement(sql, (statement) => statement.get(values) as Row | undefined),
    transaction(work) {
      if (depth > 0) return work();
      database.exec('BEGIN IMMEDIATE');
      depth += 1;
      try {
        const result = work();
        database.exec('COMMIT');
        return result;
      } catch (error) {
        // SQLite has already rolled back after some faults, a full disk among them.
        if (driver.inTransaction) database.exec('ROLLBACK');
        throw error;
      } finally {
        depth -= 1;
      }
    },
    close() {
      statements.clear();
      driver.close();
    },
  };
  return database;
}

/** Copies a database, whole and consistent, on another thread, while it is in use. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const { default: AsyncDriver } = await import('libsql/promise');
  const driver = new AsyncDriver(from, {});
  try {
    await driver.exec(`VACUUM INTO '${to.replaceAll("'", "''")}'`);
  } finally {
    driver.close();
  }
}

/** Yields rows a page at a time, so that a reader may pause between them. `read` gets the last key so far. */
export function* paged<Row extends { key: number }>(read: (after: number) => Row[]): Generator<Row> {
  for (let page = read(0); page.length > 0; page = read(page.at(-1)?.key ?? Infinity)) yield* page;
}
