import { statSync } from 'node:fs';
import * as z from 'zod';
import type { BackupStatus } from '../../shared/views/desk.ts';
import type { Cancel } from '../clock.ts';
import { messageOf } from '../logger.ts';
import type { Feature, Services } from '../services.ts';
import { backupFolder, backupsIn } from '../store/folder.ts';
import type { Store } from '../store/store.ts';
import { gmRoute } from '../web/route.ts';
import { backUp } from './files.ts';

const FIRST_AFTER_MS = 60_000;
const EVERY_MS = 15 * 60_000;

export function createBackups({ clock, logger, panels }: Services, { folder, database }: Store): Feature {
  let fault: string | undefined;
  let backedUpChanges: number | undefined;
  let cancel: Cancel | undefined;
  let latestRun: Promise<unknown> = Promise.resolve();

  const publish = panels.section('backups', (): BackupStatus => {
    const [latest] = backupsIn(folder);
    return { folder: backupFolder(folder), latestAt: latest ? statSync(latest).mtimeMs : undefined, fault };
  });
  const changesSoFar = (): number =>
    database.get<{ changes: number }>('SELECT total_changes() AS changes')?.changes ?? 0;

  async function run(kind: 'auto' | 'manual'): Promise<string> {
    try {
      const changes = changesSoFar();
      const file = await backUp(folder, clock.wall(), kind);
      backedUpChanges = changes;
      fault = undefined;
      return file;
    } catch (error) {
      fault = `The last backup failed. ${messageOf(error)}`;
      logger.warn(fault);
      throw error;
    } finally {
      publish();
    }
  }

  /** One at a time. */
  function queue(kind: 'auto' | 'manual'): Promise<string> {
    const mine = latestRun.then(() => run(kind));
    latestRun = mine.catch(() => {});
    return mine;
  }

  function schedule(ms: number): void {
    cancel = clock.after(ms, () => {
      schedule(EVERY_MS);
      // An idle server must not rotate the useful backups away.
      if (changesSoFar() !== backedUpChanges) void queue('auto').catch(() => {});
    });
  }

  return {
    routes: [
      gmRoute('post', '/api/v1/backups', z.object({}), async () => ({
        ok: true,
        message: `Backed up to ${await queue('manual')}.`,
      })),
    ],
    start: () => schedule(FIRST_AFTER_MS),
    async close() {
      cancel?.();
      await latestRun;
    },
  };
}
