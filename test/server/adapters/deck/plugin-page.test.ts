import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DOUBLE_PRESS_MS } from '../../../../shared/protocol/presses.ts';
import { usePages } from '../../../support/browser.ts';
import { post } from '../../../support/obs/panel.ts';
import { startShow } from '../../../support/show.ts';

const open = usePages();

test('a plugin that is a local web page presses a button and reads the answer, and can read nothing else', async () => {
  const show = await startShow();
  const url: string = (await post(show, 'deck/harm-2')).url;
  const [address, key] = url.split('?key=') as [string, string];
  const { seq } = await show.state();
  const file = join(show.data, 'plugin.html');
  writeFileSync(file, '<!doctype html>');
  const page = await open(pathToFileURL(file).href);
  const ask = (target: string, options: RequestInit = {}) =>
    page.evaluate(
      ([...args]) =>
        fetch(...args).then(
          (response) => response.text(),
          () => 'blocked',
        ),
      [target, options] as const,
    );

  expect(await ask(url)).toContain('Mara faces harm 2');
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  await sleep(2 * DOUBLE_PRESS_MS.key);
  expect(await ask(address, { method: 'POST', headers, body: '{}' })).toContain('Mara faces harm 2');
  await sleep(2 * DOUBLE_PRESS_MS.key);
  expect(await ask(url, { mode: 'no-cors' })).toBe('');
  expect(await ask(`${address}?key=wrong`)).toContain('wrong or was revoked');
  expect(await ask(`${show.url}/api/v1/state`)).toBe('blocked');
  expect((await show.state()).seq).toBe(seq + 3);
});
