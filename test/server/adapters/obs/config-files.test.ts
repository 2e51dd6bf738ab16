import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findObsConfig } from '../../../../server/adapters/obs/config-files.ts';
import { tempFolder } from '../../../support/client.ts';

const JSON_FILE = 'obs-studio/plugin_config/obs-websocket/config.json';
const json = (changes = {}) =>
  JSON.stringify({ server_enabled: true, server_port: 4460, auth_required: true, server_password: 'new', ...changes });
const INI =
  '\uFEFF[General]\r\nServerPort=1\r\n\r\n[OBSWebSocket]\r\nServerEnabled=true\r\nServerPassword=a=b\\\\c\r\n\r\n[Z]\r\nAuthRequired=false\r\n';

function find(files: Record<string, string>) {
  const HOME = tempFolder();
  onTestFinished(() => rmSync(HOME, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(HOME, name)), { recursive: true });
    writeFileSync(join(HOME, name), text);
  }
  return findObsConfig({ HOME, APPDATA: join(HOME, 'Roaming'), XDG_CONFIG_HOME: join(HOME, 'xdg') });
}

test.each([
  'Roaming',
  'xdg',
  '.config',
  'Library/Application Support',
  '.var/app/com.obsproject.Studio/config',
  'snap/obs-studio/current/.config',
])('settings are found under %s', async (folder) => {
  expect(await find({ [`${folder}/${JSON_FILE}`]: json() })).toEqual({ port: 4460, serverOn: true, password: 'new' });
});

test('an older OBS keeps them in one section of global.ini', async () => {
  expect(await find({ '.config/obs-studio/global.ini': INI })).toEqual({
    port: 4455,
    serverOn: true,
    password: 'a=b\\c',
  });
});

test('the newer file wins, and so does the installation whose server is on', async () => {
  const off = json({ server_enabled: false, server_password: 'off' });
  const files = {
    '.config/obs-studio/global.ini': INI,
    [`.config/${JSON_FILE}`]: json(),
    [`Roaming/${JSON_FILE}`]: off,
  };
  expect(await find(files)).toMatchObject({ password: 'new' });
});

test('a password that OBS does not ask for is not offered', async () => {
  expect(await find({ [`xdg/${JSON_FILE}`]: json({ auth_required: false }) })).toMatchObject({ password: '' });
});

test.each(['', '{"server_port":', '[]', json({ server_port: 70_000 }), '\0\0\0'])(
  'a damaged file finds nothing: %j',
  async (text) => {
    expect(await find({ [`xdg/${JSON_FILE}`]: text, 'xdg/obs-studio/global.ini': text })).toBeUndefined();
  },
);
