import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { OBSWebSocket } from 'obs-websocket-js/json';
import { expect, onTestFinished, vi } from 'vitest';

const PORT = 4466;
const PASSWORD = 'correct horse';
const DISPLAY = ':187';
const PATIENTLY = { timeout: 90_000, interval: 200 };

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const ini = (sections: Record<string, Record<string, string | number | boolean>>) =>
  Object.entries(sections)
    .flatMap(([name, values]) => [`[${name}]`, ...Object.entries(values).map((pair) => pair.join('=')), ''])
    .join('\n');

function configure(folder: string, recordings: string, scripts: object[], output: Record<string, string>) {
  write(
    join(folder, 'global.ini'),
    ini({
      General: { FirstRun: true, ConfirmOnExit: false },
      Basic: { Profile: 'Show', ProfileDir: 'Show', SceneCollection: 'Show', SceneCollectionFile: 'Show' },
      BasicWindow: { PreviewEnabled: false },
      OBSWebSocket: {
        FirstLoad: false,
        ServerEnabled: true,
        ServerPort: PORT,
        AuthRequired: true,
        ServerPassword: PASSWORD,
      },
    }),
  );
  write(
    join(folder, 'basic/profiles/Show/basic.ini'),
    ini({
      General: { Name: 'Show' },
      Video: { BaseCX: 480, BaseCY: 270, OutputCX: 480, OutputCY: 270, FPSType: 1, FPSInt: 10 },
      // An output only starts at a key frame.
      SimpleOutput: {
        FilePath: recordings,
        RecFormat: 'mkv',
        Preset: 'ultrafast',
        RecRB: true,
        RecRBTime: 5,
        UseAdvanced: true,
        x264Settings: 'keyint=5',
        ...output,
      },
    }),
  );
  const scene = { id: 'scene', name: 'Table', settings: { items: [] } };
  const collection = { name: 'Show', current_scene: 'Table', current_program_scene: 'Table', sources: [scene] };
  write(
    join(folder, 'basic/scenes/Show.json'),
    JSON.stringify({ ...collection, modules: { 'scripts-tool': scripts } }),
  );
}

async function end(child: ChildProcess | undefined, signal: NodeJS.Signals) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

interface Options {
  script?: string;
  /** Binds actions, as Settings > Hotkeys would. */
  keys?: Record<string, string>;
  /** More of Settings > Output. */
  output?: Record<string, string>;
}

/** Real OBS on a screen of its own, with a fresh home folder. */
export async function realObs({ script, keys = {}, output = {} }: Options = {}) {
  // OBS dials out at every start, and listens on every interface.
  if (!process.env.TABLECUE_TEST_NAMESPACE || Object.keys(networkInterfaces()).join() !== 'lo') {
    throw new Error('OBS is only started in a network namespace: run test/server/adapters/obs/real-obs.test.ts.');
  }
  const home = mkdtempSync(join(tmpdir(), 'tablecue-obs-'));
  const config = join(home, '.config/obs-studio');
  const scriptPath = join(home, 'tablecue-hotkeys.lua');
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DISPLAY, LIBGL_ALWAYS_SOFTWARE: '1' };
  const xdotool = async (...args: string[]) => (await promisify(execFile)('xdotool', args, { env })).stdout.trim();

  const settings = Object.fromEntries(
    Object.entries(keys).map(([id, key]) => [`tablecue.${id}`, [{ key: `OBS_KEY_${key}` }]]),
  );
  if (script) write(scriptPath, script);
  configure(
    config,
    home,
    [
      { path: join(import.meta.dirname, 'browser-source.lua'), settings: {} },
      ...(script ? [{ path: scriptPath, settings }] : []),
    ],
    output,
  );

  // Only the abstract socket, which is inside the namespace: the one in /tmp is shared with the user's own desktop.
  const screenArgs = [
    DISPLAY,
    '-displayfd',
    '1',
    '-nolisten',
    'unix',
    '-nolisten',
    'tcp',
    '-noreset',
    '-screen',
    '0',
    '1280x800x24',
  ];
  const screen = spawn('Xvfb', screenArgs, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const client = new OBSWebSocket();
  let obs: ChildProcess | undefined;
  let notes: ChildProcess | undefined;
  const log = () =>
    readdirSync(join(config, 'logs'))
      .map((name) => readFileSync(join(config, 'logs', name), 'utf8'))
      .join('');
  onTestFinished(async ({ task }) => {
    await Promise.all([end(obs, 'SIGKILL'), end(notes, 'SIGKILL')]);
    await end(screen, 'SIGTERM');
    if (task.result?.state === 'fail' && obs) console.error(`The end of OBS's log:\n${log().slice(-3000)}`);
    rmSync(home, { recursive: true, force: true });
  });
  await once(screen.stdout, 'data');

  async function start() {
    obs = spawn('obs', ['--multi', '--disable-missing-files-check'], { env, stdio: 'ignore' });
    await vi.waitFor(async () => {
      await client.connect(`ws://127.0.0.1:${PORT}`, PASSWORD);
      expect((await client.call('GetInputKindList')).inputKinds).toContain('browser_source');
    }, PATIENTLY);
  }
  await start();

  return {
    home,
    env,
    address: { port: PORT, password: PASSWORD },
    /** A connection of the test's own. */
    client,
    start,
    /** By File > Exit: OBS 29 closes its window inside the signal handler. Resolves with its exit code or signal. */
    async quit() {
      const exited = once(obs!, 'exit');
      const window = await xdotool('search', '--sync', '--onlyvisible', '--name', '^OBS ');
      await xdotool('windowfocus', '--sync', window, 'sleep', '0.3', 'key', 'ctrl+q');
      const [code, signal] = await exited;
      return code ?? signal;
    },
    replaceScript: (text: string) => write(scriptPath, text),
    log,
    /** Presses a key while another program's window has the focus. */
    async pressElsewhere(key: string) {
      notes ??= spawn('xlogo', ['-name', 'gm-notes'], { env, stdio: 'ignore' });
      const window = await xdotool('search', '--sync', '--onlyvisible', '--name', '^gm-notes$');
      await xdotool('windowfocus', '--sync', window);
      expect(await xdotool('getwindowfocus', '-f')).toBe(window);
      // OBS polls the keyboard, and on a busy machine not often.
      await xdotool('keydown', key, 'sleep', '0.6', 'keyup', key, 'sleep', '0.2');
    },
  };
}
