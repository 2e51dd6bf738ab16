import type { ZodType } from 'zod';
import { paged, type Database } from './database.ts';
import { cachedPreference, parseStored } from './secret-files.ts';
import type { Preference, Records } from './types.ts';

export function preferenceIn<Value>(database: Database, key: string, schema: ZodType<Value>, fallback: Value): Preference<Value> {
  const row = database.get<{ body: string }>('SELECT body FROM preferences WHERE key = ?', key);
  return cachedPreference(
    parseStored(() => row?.body, schema, fallback),
    (json) => database.run('INSERT OR REPLACE INTO preferences (key, body) VALUES (?, ?)', key, json),
  );
}

/** A record of any kind, as a campaign file holds it. */
interface RawRecord {
  kind: string;
  key: string;
  value: unknown;
}

export function putRawRecord(database: Database, campaign: number, { kind, key, value }: RawRecord): void {
  const sql = `INSERT INTO records (campaign, kind, key, body) VALUES (?, ?, ?, ?)
    ON CONFLICT (campaign, kind, key) DO UPDATE SET body = excluded.body`;
  database.run(sql, campaign, kind, key, JSON.stringify(value));
}

export function* rawRecords(database: Database, campaign: number): Generator<RawRecord> {
  // Small pages, since a record may be a picture.
  const sql = `SELECT position AS key, kind, key AS name, body FROM records
    WHERE +campaign = ? AND position > ? ORDER BY position LIMIT 10`;
  const rows = paged((after) => database.all<{ key: number; kind: string; name: string; body: string }>(sql, campaign, after));
  for (const { kind, name, body } of rows) yield { kind, key: name, value: JSON.parse(body) };
}

export function recordsIn<Value>(database: Database, kind: string, schema: ZodType<Value>): Records<Value> {
  const parse = (body: string | undefined): Value | undefined => parseStored<Value | undefined>(() => body, schema, undefined);
  const OF_KIND = 'FROM records WHERE campaign = ? AND kind = ?';
  return {
    get: (campaign, key) => parse(database.get<{ body: string }>(`SELECT body ${OF_KIND} AND key = ?`, campaign, kind, key)?.body),
    list: (campaign) =>
      database
        .all<{ key: string; body: string }>(`SELECT key, body ${OF_KIND} ORDER BY position`, campaign, kind)
        .flatMap(({ key, body }): [string, Value][] => {
          const value = parse(body);
          return value === undefined ? [] : [[key, value]];
        }),
    keys: (campaign) => database.all<{ key: string }>(`SELECT key ${OF_KIND} ORDER BY position`, campaign, kind).map(({ key }) => key),
    put: (campaign, key, value) => putRawRecord(database, campaign, { kind, key, value }),
    remove: (campaign, key) => void database.run(`DELETE ${OF_KIND} AND key = ?`, campaign, kind, key),
  };
}
