import { basename } from 'node:path';
import { expect } from 'vitest';
import { restoreStopped } from '../../../../server/show/backups/restore.ts';
import { backupsIn } from '../../../../server/store/folder.ts';
import type { Show } from '../../../support/show.ts';

export const post = async (show: Pick<Show, 'call'>, path: string, body?: object) =>
  (await show.call('POST', `/api/v1/${path}`, body)).json();

/** Each of these returns the path of the backup that it made. */
export async function backUpNow(show: Pick<Show, 'call' | 'data'>) {
  expect(await post(show, 'backups')).toMatchObject({ ok: true });
  return backupsIn(show.data)[0]!;
}

export async function restoreRunning(show: Show, file: string) {
  expect(await post(show, 'backups/restore', { name: basename(file) })).toMatchObject({ ok: true });
  return backupsIn(show.data)[0]!;
}

export async function restoreWhileStopped(show: Show, from: string) {
  await show.stop();
  const { keptAs } = await restoreStopped({ folder: show.data, from, at: Date.now() });
  await show.restart();
  return keptAs!;
}

export const namesAt = async (show: Pick<Show, 'state'>) => (await show.state()).characters.map(({ name }) => name);
