import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { DEFAULT_OBS_PORT } from '../../../shared/protocol/obs.ts';
import { decodeAs } from '../../common/text-file.ts';
import type { Services } from '../../services.ts';

const MAX_FILE_BYTES = 1024 * 1024;

const SETTINGS = z.object({
  server_enabled: z.boolean().default(false),
  server_port: z.int().min(1).max(65_535).default(DEFAULT_OBS_PORT),
  auth_required: z.boolean().default(true),
  server_password: z.string().default(''),
});

export interface ObsConfig {
  port: number;
  serverOn: boolean;
  password: string;
}

/** Windows, Linux, macOS, Flatpak and Snap. Those of other systems are simply not there. */
function configFolders({ APPDATA, XDG_CONFIG_HOME, HOME }: Services['env']): string[] {
  const underHome = [
    ['.config'],
    ['Library', 'Application Support'],
    ['.var', 'app', 'com.obsproject.Studio', 'config'],
    ['snap', 'obs-studio', 'current', '.config'],
  ].map((parts) => HOME && join(HOME, ...parts));
  return [APPDATA, XDG_CONFIG_HOME, ...underHome].flatMap((folder) => (folder ? [join(folder, 'obs-studio')] : []));
}

const ESCAPES: Readonly<Record<string, string>> = { '\\': '\\', n: '\n', r: '\r' };

/** Up to OBS 30.1, the same settings are a section of `global.ini`. */
function fromIni(text: string): unknown {
  const section = text.split(/^(?=\[)/m).find((part) => part.startsWith('[OBSWebSocket]'));
  if (!section) return undefined;
  const value = (key: string): string | undefined => new RegExp(`^${key}=(.*)$`, 'm').exec(section)?.[1];
  return {
    server_enabled: value('ServerEnabled') === 'true',
    server_port: Number(value('ServerPort') ?? DEFAULT_OBS_PORT),
    auth_required: value('AuthRequired') !== 'false',
    server_password: value('ServerPassword')?.replace(/\\([\\nr])/g, (_all, letter: string) => ESCAPES[letter] ?? ''),
  };
}

type Dated = ObsConfig & { savedAt: number };

async function read(path: string, parse: (text: string) => unknown): Promise<Dated | undefined> {
  try {
    const file = await stat(path);
    if (!file.isFile() || file.size > MAX_FILE_BYTES) return undefined;
    // OBS writes UTF-8 on every system, its INI files with a byte-order mark.
    const text = decodeAs(await readFile(path), 'utf-8');
    const settings = SETTINGS.parse(parse(text));
    const password = settings.auth_required ? settings.server_password : '';
    return { port: settings.server_port, serverOn: settings.server_enabled, password, savedAt: file.mtimeMs };
  } catch {
    // Missing, unreadable or damaged: the GM can still type the password.
    return undefined;
  }
}

/** Of several installations, the one whose server is on, and then the one last used. */
export async function findObsConfig(env: Services['env']): Promise<ObsConfig | undefined> {
  const found = await Promise.all(
    configFolders(env).map(
      async (folder) =>
        (await read(join(folder, 'plugin_config', 'obs-websocket', 'config.json'), JSON.parse)) ??
        (await read(join(folder, 'global.ini'), fromIni)),
    ),
  );
  const [best] = found
    .filter((config) => config !== undefined)
    .toSorted((one, other) => Number(other.serverOn) - Number(one.serverOn) || other.savedAt - one.savedAt);
  return best && { port: best.port, serverOn: best.serverOn, password: best.password };
}
