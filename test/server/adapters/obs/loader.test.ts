import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { usePages } from '../../../support/browser.ts';
import { tempFolder } from '../../../support/client.ts';
import { MARA } from '../../../support/obs/panel.ts';
import { startShow } from '../../../support/show.ts';

const open = usePages();

function asFile(html: string) {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'loader.html'), html);
  return pathToFileURL(join(folder, 'loader.html')).href;
}

/** OBS serves a local file from an http origin of its own. */
async function fromAnotherOrigin(html: string) {
  const server = createServer((_request, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://localhost:${(server.address() as AddressInfo).port}/loader.html`;
}

test.each([asFile, fromAnotherOrigin])(
  'a loader opened before the server shows the overlay once it is up (%#)',
  async (serve) => {
    const show = await startShow();
    await show.gm(...MARA);
    const loader = await (await show.call('GET', '/api/v1/obs/loader/party')).text();
    expect(loader).not.toContain(show.token);
    await show.stop();

    const page = await open(await serve(loader));
    await page.waitForEvent('requestfailed');
    expect(await page.locator('body').innerText()).toBe('');
    await show.restart();
    await page.getByText('Mara').first().waitFor();
    expect(page.url()).toBe(`${show.url}/overlay/party`);
  },
);
