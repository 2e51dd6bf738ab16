import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { clientFor, freePort, GM_TOKEN, offlineEnv, PROJECT, removeData, tempFolder } from './client.ts';

export const PROGRAM = join(PROJECT, 'dist', 'server', 'main.js');

type Env = Record<string, string | undefined>;

interface Options {
  env?: Env;
  args?: string[];
  data?: string;
  /** What to run in place of the built program. */
  launcher?: string[];
}

/** Runs one command of the built program to its end. */
export async function runCli(args: string[], { env, cwd, input }: { env?: Env; cwd?: string; input?: string } = {}) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    cwd,
    env: { ...process.env, ...(await offlineEnv()), ...env },
  });
  child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const [code] = await once(child, 'close');
  return { code: code as number, ...output };
}

/** The built program as a process of its own. Under vitest it is stopped when the test ends. */
export async function spawnShow({ env, args = [], data: given, launcher = [process.execPath, PROGRAM] }: Options = {}) {
  const data = given ?? tempFolder();
  const port = await freePort();
  const fullEnv = { ...process.env, ...(await offlineEnv()), ...env };
  const token = fullEnv.TABLECUE_GM_TOKEN ?? GM_TOKEN;
  const client = clientFor(port, () => token);
  let child: ChildProcess;
  let output = '';
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  async function start() {
    const [program, ...before] = launcher;
    child = spawn(program!, [...before, 'serve', '--port', String(port), '--data', data, '--no-open', ...args], {
      env: fullEnv,
    });
    const from = output.length;
    for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (chunk) => (output += chunk));
    while (!output.includes('is running.', from)) {
      if (!isRunning()) throw new Error(`The server ended: ${output}`);
      await sleep(5);
    }
  }

  /** Returns the exit code. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (isRunning()) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child.exitCode;
  }

  async function stop() {
    client.closeSockets();
    await kill();
    if (!given) removeData(data);
  }

  if (process.env.VITEST) (await import('vitest')).onTestFinished(stop);
  await start();
  return {
    ...client,
    data,
    token,
    get pid() {
      return child.pid!;
    },
    output: () => output,
    kill,
    stop,
    async restart() {
      await kill();
      await start();
    },
  };
}
