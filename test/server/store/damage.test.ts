import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backupsIn, databaseFile } from '../../../server/store/folder.ts';
import type { Store } from '../../../server/store/store.ts';
import { manualClock } from '../../support/manual-clock.ts';
import { runCli, spawnShow } from '../../support/program.ts';
import { startShow } from '../../support/show.ts';

test('a byte that is not UTF-8 does not abort the server', async () => {
  const show = await spawnShow();
  await show.gm('campaign new Zanzibar fortuna', 'add Zanzibar', 'mark Zanzibar', 'pause Zanzibar');
  await show.kill('SIGTERM');
  const file = databaseFile(show.data);
  writeFileSync(file, readFileSync(file, 'latin1').replaceAll('Zanzibar', 'Zanz\xFFbar'), 'latin1');
  await show.restart();
  expect(await show.gmState()).toMatchObject({ campaign: { name: 'Zanz�bar' }, characters: [{ name: 'Zanz�bar' }] });
  expect(await (await show.call('GET', '/api/v1/export/campaign.json')).text()).toContain('"label":"Zanz�bar"');
});

test('a log with a broken entry is not backed up, and the doctor finds it', async () => {
  const show = await startShow();
  (show.app.services.storage as Store).database.exec("UPDATE entries SET body = '{\"kind' WHERE campaign = 2");
  const reply = await (await show.call('POST', '/api/v1/backups')).json();
  expect(reply.error.message).toContain('damaged');
  expect(backupsIn(show.data)).toEqual([]);
  await show.stop();
  expect((await runCli(['doctor', '--port', '0', '--data', show.data])).stdout).toMatch(/PROBLEM Data .* is damaged/);
});

test('an entry that names itself as its parent is damage, not an endless replay', async () => {
  const show = await startShow();
  await show.gm('harm Mara 3');
  (show.app.services.storage as Store).database.exec("UPDATE entries SET body = json_set(body, '$.parent', number)");
  expect((await (await show.call('POST', '/api/v1/backups')).json()).error.message).toContain('damaged');
  await expect(show.restart()).rejects.toThrow(/is damaged/);
});

test('an entry that reads but cannot be replayed is explained', async () => {
  const show = await startShow();
  (show.app.services.storage as Store).database.exec("UPDATE entries SET body = json_remove(body, '$.events')");
  await expect(show.restart()).rejects.toThrow(/could not be replayed.*tablecue restore/);
});

test('a bug at start-up is not called damage', async () => {
  const show = await startShow();
  const broken = { ...manualClock(), wall: (): number => JSON.parse('null').malformed };
  const starting = startShow({ clock: broken, data: join(show.data, 'new') });
  await expect(starting).rejects.toThrow(/^Tablecue hit a bug.*No damage was found.*TypeError/s);
});

test("a broken viewer's roll or record is left out, and stops nothing", async () => {
  const show = await startShow();
  (show.app.services.storage as Store).database.exec(`
    INSERT INTO viewer_rolls VALUES (1, 1, 5, '', '', '', '{"by');
    INSERT INTO records VALUES (1, 1, 'moment', 'mark-1', '{"id')`);
  await show.restart();
  expect((await show.state()).rolls).toEqual([]);
  const file = await (await show.call('GET', '/api/v1/export/campaign.json')).json();
  expect(file).toMatchObject({ records: [], viewerRolls: [] });
});

test('a database that has gone missing is not quietly replaced by an empty one', async () => {
  const show = await startShow();
  await show.gm('harm Mara 3');
  await show.call('POST', '/api/v1/backups');
  await show.stop();
  rmSync(databaseFile(show.data));
  await expect(show.restart()).rejects.toThrow(/is missing.*tablecue restore/);
  expect(existsSync(databaseFile(show.data))).toBe(false);
  expect(await runCli(['restore', '--data', show.data])).toMatchObject({ code: 0 });
  await show.restart();
  expect((await show.state()).prompts).toMatchObject([{ for: 'Mara' }]);
});

test('a path that is no file is named as the cause', async () => {
  const { data } = await startShow();
  const underAFile = join(databaseFile(data), 'x');
  const said = async (...args: string[]) => (await runCli([...args, '--data', data])).stderr;
  expect(await said('restore', data)).toMatch(/^There is no file/);
  expect(await said('import', underAFile)).toMatch(/^There is no file/);
  expect(await said('backup', underAFile)).toMatch(/choose another place/);
});
