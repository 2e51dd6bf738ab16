// The servers that are measured side by side, each started by plain Node on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { freePort, GM_TOKEN, offlineEnv } from '../support/client.ts';
import { PROGRAM } from '../support/program.ts';
import { installPeer } from './peers.ts';

export interface Contender {
  cwd?: string;
  env?: Record<string, string>;
  args(port: number): string[];
  namespace: string;
  event: string;
  room?: string;
}

export const tablecue = (data: string, more: string[] = [], env?: Record<string, string>): Contender => ({
  args: (port) => [PROGRAM, 'serve', '--port', String(port), '--data', data, '--no-open', ...more],
  env,
  namespace: '/overlay',
  event: 'update',
});

export const floor = (data: string): Contender => ({
  args: (port) => [join(import.meta.dirname, 'floor-server.js'), String(port), data],
  namespace: '/overlay',
  event: 'update',
});

const EXTENSION = `module.exports = (nodecg) => {
  const latest = nodecg.Replicant('latest');
  const router = nodecg.Router();
  let seq = 0;
  router.get('/healthz', (request, response) => response.json({ ok: true }));
  router.post('/api/v1/commands', (request, response) => {
    latest.value = { seq: ++seq, ...request.body };
    response.json({ ok: true, seq });
  });
  nodecg.mount(router);
};`;

export function nodecg(): Contender {
  const cwd = installPeer('nodecg@2.6.4', { scripts: true });
  const write = (path: string, content: string) => {
    mkdirSync(join(cwd, path, '..'), { recursive: true });
    writeFileSync(join(cwd, path), content);
  };
  const manifest = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  const bundle = { compatibleRange: '^2.0.0', graphics: [{ file: 'index.html', width: 1920, height: 1080 }] };
  write('package.json', JSON.stringify({ ...manifest, nodecg: bundle }));
  write('graphics/index.html', '<!doctype html><title>Graphic</title>');
  write('extension/index.js', EXTENSION);
  return {
    cwd,
    args(port) {
      // By default it would listen on every interface.
      write('cfg/nodecg.json', JSON.stringify({ host: '127.0.0.1', port, sentry: { enabled: false } }));
      return [join('node_modules', 'nodecg', 'index.js')];
    },
    namespace: '/',
    event: 'replicant:operations',
    room: `replicant:${manifest.name}:latest`,
  };
}

export async function start({ cwd, env, args, namespace, event, room }: Contender) {
  const port = await freePort();
  const agent = new Agent({ keepAlive: true });
  async function call(path: string, body?: object) {
    const headers = { authorization: `Bearer ${GM_TOKEN}`, 'content-type': 'application/json' };
    const sent = request({ host: '127.0.0.1', port, path, agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`${JSON.stringify(body)} got ${answer}`);
  }

  const options = { cwd, env: { ...process.env, ...(await offlineEnv()), ...env }, stdio: 'ignore' as const };
  const argv = args(port);
  const began = performance.now();
  const child = spawn(process.execPath, argv, options);
  while (
    await call('/healthz').then(
      () => false,
      () => true,
    )
  ) {
    if (child.exitCode !== null) throw new Error(`${argv[0]} ended before it was ready`);
    await sleep(5);
  }
  const startMs = performance.now() - began;

  const page = io(`http://127.0.0.1:${port}${namespace}`, { transports: ['websocket'], forceNew: true });
  await new Promise<void>((done) => page.once('connect', done));
  if (room) await page.emitWithAck('joinRoom', room);
  await sleep(100);

  return {
    startMs,
    /** `VmRSS` counts the pages of Node itself, which processes share; `RssAnon` only those of this one. */
    memoryMb: (field: 'VmRSS' | 'RssAnon') =>
      Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) / 1024,
    /** Milliseconds from sending a command until the page has it. */
    async time(command: string) {
      const seen = new Promise<number>((done) => page.once(event, () => done(performance.now())));
      const sentAt = performance.now();
      await call('/api/v1/commands', { text: command });
      return (await seen) - sentAt;
    },
    async stop() {
      page.close();
      agent.destroy();
      child.kill();
      await once(child, 'exit');
    },
  };
}

/** Median start times, taken in turns so that the machine's drift hits all alike. */
export async function startTimes(contenders: Contender[], rounds: number) {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, contender] of contenders.entries()) {
      const server = await start(contender);
      // The first round creates the data and warms the file cache.
      if (round > 0) times[index]!.push(server.startMs);
      await server.stop();
    }
  }
  return times;
}

/** A fight that can go on for ever: harm is dealt, defended and healed. */
export const FIGHT = ['harm Mara 3', 'as Mara defend rolled 4 5', 'heal Mara 2'];
