import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import { databaseFile } from '../../../server/store/folder.ts';
import { tempFolder } from '../../support/client.ts';
import { PROGRAM, runCli, spawnShow } from '../../support/program.ts';

const hasNamespaces = Boolean(process.env.CI) || spawnSync('unshare', ['-rm', 'true']).status === 0;

describe.skipIf(!hasNamespaces)('with Linux namespaces', () => {
  test('a full disk refuses the command, keeps the show on screen, and recovers', async () => {
    const data = tempFolder();
    onTestFinished(() => rmSync(data, { recursive: true }));
    const onSmallDisk = ['unshare', '-rm', 'sh', '-c', 'mount -t tmpfs -o size=2m small "$0" && exec "$@"', data];
    const show = await spawnShow({ data, launcher: [...onSmallDisk, process.execPath, PROGRAM] });
    await show.gm('harm Mara 3');
    const before = await show.gmState();
    expect(await (await show.call('POST', '/api/v1/backups')).text()).toContain('too little room');
    const filler = `/proc/${show.pid}/root${data}/filler`;
    expect(() => writeFileSync(filler, Buffer.alloc(4 * 2 ** 20))).toThrow(/ENOSPC/);

    for (const text of ['as Mara defend', 'undo', 'campaign new Full astro']) {
      expect(await show.command(text, { id: text })).toMatchObject({
        error: { code: 'storage', message: expect.stringContaining('disk is full') },
      });
    }
    expect(await show.gmState()).toEqual(before);
    expect((await show.call('GET', '/overlay/')).status).toBe(200);
    expect(await show.command('pause')).toMatchObject({ ok: true });

    rmSync(filler);
    expect(await show.command('as Mara defend', { id: 'as Mara defend' })).toMatchObject({
      ok: true,
      seq: before.seq + 1,
    });
  });

  test('a read-only folder still shows the show, and refuses commands', async () => {
    const first = await spawnShow();
    await first.gm('harm Mara 3');
    await first.kill();
    chmodSync(first.data, 0o500);
    // In a user namespace of its own, even root is held to a folder's permissions.
    const show = await spawnShow({ data: first.data, launcher: ['unshare', '-U', process.execPath, PROGRAM] });
    onTestFinished(() => chmodSync(first.data, 0o700));
    expect(show.output()).toContain('read-only');
    expect(await show.command('as Mara defend')).toMatchObject({
      error: { message: expect.stringContaining('read-only') },
    });
    expect((await show.state()).prompts).toMatchObject([{ for: 'Mara' }]);
    expect(await show.kill('SIGTERM')).toBe(0);

    chmodSync(join(first.data, 'lock'), 0);
    const doctor = ['-U', process.execPath, PROGRAM, 'doctor', '--port', '0', '--data', first.data];
    expect(spawnSync('unshare', doctor, { encoding: 'utf8' }).stdout).toMatch(/PROBLEM Data .*\n *Make it writable/);
  });
});

function fromNewerVersion(file: string) {
  const database = openDatabase(file);
  database.exec('PRAGMA user_version = 99; PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
}

test.each<[string, (file: string) => void, RegExp]>([
  ['overwritten', (file) => writeFileSync(file, 'not a database at all'.repeat(500)), /is damaged/],
  ['emptied', (file) => writeFileSync(file, ''), /is damaged/],
  ['cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 10_000)), /is damaged/],
  ['scribbled on', (file) => writeFileSync(file, readFileSync(file).fill(7, 8192)), /is damaged/],
  ['from a newer version', fromNewerVersion, /newer Tablecue/],
])('a database that is %s is left alone, and the latest backup is offered', async (_name, spoil, cause) => {
  const show = await spawnShow();
  await show.gm('harm Mara 3');
  const folder = ['--data', show.data];
  const backup = /to (.*)\.\n/.exec((await runCli(['backup', ...folder])).stdout)![1]!;
  await show.kill('SIGTERM');
  spoil(databaseFile(show.data));
  const spoiled = readFileSync(databaseFile(show.data));

  const { code, stderr } = await runCli(['serve', '--port', '0', ...folder]);
  expect(code).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr).toContain(backup);
  expect(readFileSync(databaseFile(show.data)).equals(spoiled)).toBe(true);

  const keptAs = /kept as (.*)\.\n/.exec((await runCli(['restore', ...folder])).stdout)![1]!;
  expect(readFileSync(keptAs).equals(spoiled)).toBe(true);
  await show.restart();
  expect((await show.state()).prompts).toMatchObject([{ for: 'Mara' }]);
});

test('a data folder that is a file is named', async () => {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'file'), '');
  const { code, stderr } = await runCli(['serve', '--port', '0', '--data', join(folder, 'file')]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Tablecue cannot save in .*--data\.\n$/)]);
});
