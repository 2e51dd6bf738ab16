// `npm run dev`: rebuilds on every change and restarts the server. Open pages then reload by themselves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));
const QUIET_MS = 150;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
/** @type {NodeJS.Timeout | undefined} */
let timer;
let turn = Promise.resolve();

async function stopServer() {
  if (server?.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, 'exit');
}

async function rebuild() {
  const configFile = join(root, 'vite.config.ts');
  try {
    await build({ configFile });
    await build({ configFile, build: { ssr: true } });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    return;
  }
  const again = server ? ['--no-open'] : [];
  await stopServer();
  const program = join(root, 'dist', 'server', 'main.js');
  server = spawn(process.execPath, [program, 'serve', ...process.argv.slice(2), ...again], { stdio: 'inherit' });
}

function rebuildSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => (turn = turn.then(rebuild)), QUIET_MS);
}

for (const folder of ['overlay', 'server', 'shared']) watch(join(root, folder), { recursive: true }, rebuildSoon);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stopServer().then(() => process.exit(0)));
rebuildSoon();
