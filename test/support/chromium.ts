import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright-core';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

function findBrowser() {
  const { env } = process;
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) =>
    root
      ? ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
          join(root, path),
        )
      : [],
  );
  const mac = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const onPath = ON_PATH.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  const found = [env.TABLECUE_BROWSER, ...onPath, ...windows, ...mac].find((path) => path && existsSync(path));
  if (found) return found;
  throw new Error('These tests need Chromium, Chrome or Edge: install one, or set TABLECUE_BROWSER to its path.');
}

export const launchChromium = (options: LaunchOptions = {}) =>
  chromium.launch({ executablePath: findBrowser(), ...options, args: ['--disable-quic', ...(options.args ?? [])] });
