import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startApp, type AppOptions } from '../../server/app.ts';
import { systemClock } from '../../server/common/clock.ts';
import { cryptoDice } from '../../server/common/dice.ts';
import type { Logger } from '../../server/common/logger.ts';
import { clientFor, offlineEnv, PROJECT, removeData, tempFolder } from './client.ts';

export type Show = Awaited<ReturnType<typeof startShow>>;

/** The real app in this process, stopped when the test ends. A bug that it logs fails the test. */
export async function startShow(given: Partial<AppOptions> = {}) {
  const data = given.data ?? tempFolder();
  const lines: string[] = [];
  const bugs: unknown[] = [];
  const logger: Logger = {
    info: (line) => lines.push(line),
    warn: (line) => lines.push(line),
    error: (doing, error) => bugs.push(new Error(`A bug while ${doing}: ${String(error)}`, { cause: error })),
  };
  const options: AppOptions = {
    host: '127.0.0.1',
    port: 0,
    lanAddresses: () => [],
    pages: join(PROJECT, 'dist', 'pages'),
    clock: systemClock((error) => logger.error('running a timer', error)),
    dice: cryptoDice,
    logger,
    ...given,
    data,
    env: { ...(await offlineEnv()), ...given.env },
  };
  let app = await startApp(options);
  const port = Number(new URL(app.services.network.url()).port);
  const client = clientFor(port, () => app.gmToken());

  onTestFinished(async () => {
    client.closeSockets();
    await app.close();
    if (!given.data) removeData(data);
    if (bugs.length > 0) throw bugs[0];
  });

  return {
    ...client,
    data,
    /** What it has told the terminal. */
    lines,
    get app() {
      return app;
    },
    get token() {
      return app.gmToken();
    },
    stop: () => app.close(),
    /** On the same port and folder; it may already be stopped. */
    async restart(changes: Partial<AppOptions> = {}) {
      await app.close();
      app = await startApp({ ...options, port, ...changes });
    },
  };
}
