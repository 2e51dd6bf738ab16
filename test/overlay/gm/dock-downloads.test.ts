import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { manualClock } from '../../support/manual-clock.ts';
import { accessibilityFaults, openPanel } from '../../support/panel.ts';
import { startShow } from '../../support/show.ts';
import { button, FORTUNA, startTable } from './table.ts';

const open = usePages();

test('a dock says that it cannot save a file, and hands it to a browser that is not signed in', async () => {
  const { show } = await startTable(...FORTUNA);
  const dock = await openPanel(open, show, 'data', { viewport: { width: 300, height: 600 } });
  await dock.evaluate('window.obsstudio = {}');
  await button(dock, 'Save this campaign as a file').click();
  await dock.getByText('An OBS dock cannot save files').waitFor();
  const link = await dock
    .getByRole('link', { name: 'Save it with my browser' })
    .evaluate((a: HTMLAnchorElement) => a.href);
  expect(await dock.content()).not.toContain(show.token);
  expect(await accessibilityFaults(dock)).toEqual([]);

  const browser = await open('about:blank');
  const [file] = await Promise.all([
    browser.waitForEvent('download'),
    browser.evaluate((to) => void (location.href = to), link),
  ]);
  expect(file.suggestedFilename()).toMatch(/\.json$/);
  expect(await readFile(await file.path(), 'utf8')).toContain('Mara');
  expect(await (await browser.goto(link))?.text()).toMatch(/works once/);
});

test("a download's link ends after two minutes, and with the GM token", async () => {
  const clock = manualClock();
  const show = await startShow({ clock, env: { TABLECUE_GM_TOKEN: undefined } });
  async function newLink() {
    const wanted = { path: '/api/v1/export/rolls.csv', fileName: 'rolls.csv' };
    return show.url + (await (await show.call('POST', '/api/v1/downloads', wanted)).json()).link;
  }
  async function statusOf(link: string) {
    // A wrong secret is answered after a wait.
    const ticking = setInterval(() => clock.advance(100), 5);
    return (await fetch(link).finally(() => clearInterval(ticking))).status;
  }

  const [early, late] = [await newLink(), await newLink()];
  clock.advance(60_000);
  expect(await statusOf(early)).toBe(200);
  clock.advance(60_000);
  expect(await statusOf(late)).toBe(401);
  const revoked = await newLink();
  await show.call('POST', '/api/v1/token/rotate');
  expect(await statusOf(revoked)).toBe(401);
});
