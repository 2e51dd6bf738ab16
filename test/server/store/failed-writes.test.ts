import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import type { Store } from '../../../server/store/store.ts';
import { removeData, tempFolder } from '../../support/client.ts';
import { startShow, type Show } from '../../support/show.ts';

const databaseOf = (show: Show) => (show.app.services.storage as Store).database;
const refuseWrites = (show: Show, on = true) => databaseOf(show).exec(`PRAGMA query_only = ${on}`);
const addMacro = (show: Show, ...commands: string[]) => show.call('POST', '/api/v1/macros', { name: 'Go', commands });

test('a fault that is caught inside a transaction still stores none of it', () => {
  const folder = tempFolder();
  const database = openDatabase(join(folder, 'test.db'));
  onTestFinished(() => {
    database.close();
    removeData(folder);
  });
  database.exec('CREATE TABLE numbers (value INTEGER UNIQUE ON CONFLICT ROLLBACK)');
  const insert = (value: number) => database.run('INSERT INTO numbers VALUES (?)', value);
  expect(() =>
    database.transaction(() => {
      insert(1);
      expect(() => insert(1)).toThrow(/Nothing was saved/);
      insert(2);
    }),
  ).toThrow(/Nothing was saved/);
  insert(3);
  expect(database.all('SELECT value FROM numbers')).toEqual([{ value: 3 }]);
});

test('a macro whose control cannot be stored is not called refused, or its roll would be repeated', async () => {
  const show = await startShow();
  await addMacro(show, 'roll d20', 'mark Boom', 'pause');
  databaseOf(show).exec("CREATE TEMP TRIGGER jam BEFORE INSERT ON records BEGIN SELECT raise(FAIL, 'jammed'); END");
  const first = await show.command('press macro-go', { id: 'go' });
  expect(first).toMatchObject({ ok: true, message: expect.stringContaining('But !mark was refused') });
  await show.restart();
  expect(await show.command('press macro-go', { id: 'go' })).toEqual(first);
  expect(await show.gmState()).toMatchObject({ rolls: [{ move: 'roll' }], pause: expect.any(String) });
});

test('with no disk, a retried pause does not lift the card', async () => {
  const show = await startShow();
  refuseWrites(show);
  const first = await show.command('press pause', { id: 'cover' });
  expect(await show.command('press pause', { id: 'cover' })).toEqual(first);
  expect((await show.gmState()).pause).toBeDefined();
});

test('a rehearsal starts, plays and ends with no disk', async () => {
  const show = await startShow();
  refuseWrites(show);
  for (const text of ['rehearsal start', 'roll d20', 'rehearsal end']) {
    expect(await show.command(text, { id: text })).toMatchObject({ ok: true });
  }
  expect(await show.gmState()).toMatchObject({ rehearsing: false, rolls: [] });
});

test('the warning stays until something has really been saved', async () => {
  const show = await startShow();
  const fault = () => show.app.services.panels.read(['server']).server?.storageFault;
  await show.command('roll d20', { id: 'early' });
  refuseWrites(show);
  await show.command('roll d20');
  await show.command('roll d20', { id: 'early' });
  expect(fault()).toContain('read-only');
  refuseWrites(show, false);
  await show.gm('roll d20');
  expect(fault()).toBeUndefined();
});
