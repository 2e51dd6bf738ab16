// Makes a data folder look as release 0.1.0 left it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../server/store/database.ts';
import { databaseFile } from '../../server/store/folder.ts';

export function storeAsReleased(data: string, preferences: Record<string, unknown>) {
  const database = openDatabase(databaseFile(data));
  for (const [key, value] of Object.entries(preferences))
    database.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value));
  database.close();
}

export function removeSecrets(data: string, ...names: string[]) {
  for (const name of names) rmSync(join(data, 'secrets', `${name}.json`), { force: true });
}
