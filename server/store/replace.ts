import { text, type Database } from './database.ts';
import { preferenceText } from './records.ts';
import { ifDiskAllows } from './types.ts';

const tablesOf = (database: Database, schema: string): string[] =>
  database
    .all<{ name: string }>(`SELECT ${text('name')} FROM ${schema}.sqlite_schema WHERE type = 'table'`)
    .map(({ name }) => name);

/**
 * Gives the database the contents of a backup, in one transaction with `finish`. No file is moved, so SQLite itself
 * sees to it that a kill leaves the old contents or the new.
 */
export function replaceContents(database: Database, file: string, finish?: () => void): void {
  database.run('ATTACH ? AS backup', file);
  try {
    database.transaction(() => {
      const pause = preferenceText(database, 'pause') ?? 'null';
      const inBackup = tablesOf(database, 'backup');
      for (const table of tablesOf(database, 'main')) {
        database.exec(`DELETE FROM main."${table}"`);
        if (inBackup.includes(table)) database.exec(`INSERT INTO main."${table}" SELECT * FROM backup."${table}"`);
      }
      // The pause card may be hiding this very restore from the stream.
      database.run("INSERT OR REPLACE INTO main.preferences (key, body) VALUES ('pause', ?)", pause);
      finish?.();
    });
  } finally {
    ifDiskAllows(() => database.exec('DETACH backup'));
  }
}

/** Makes the table go on from this `seq`, so that a command sent at an earlier one is still refused as stale. */
export function continueFrom(database: Database, seq: number): void {
  const sql = `INSERT INTO main.preferences (key, body) VALUES ('place', json_object('campaign', 0, 'seq', ?1))
    ON CONFLICT (key) DO UPDATE SET body = json_set(body, '$.seq', max(body ->> 'seq', ?1))`;
  database.run(sql, seq);
}
