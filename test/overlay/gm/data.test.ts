import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { PROJECT, tempFolder } from '../../support/client.ts';
import { goTo, openPanel } from '../../support/panel.ts';
import { startShow } from '../../support/show.ts';
import { button, FORTUNA, pressKeys, promptOf, startTable } from './table.ts';

const open = usePages();

test('the Data page backs up, saves a campaign and imports it again', async () => {
  const { show, desk } = await startTable(...FORTUNA);
  const page = await openPanel(open, show, 'data');

  await button(page, 'Back up now').click();
  await page.getByText('The latest is from').waitFor();
  expect(readdirSync(join(show.data, 'backups'))).toHaveLength(1);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Save this campaign/).click()]);
  expect(download.suggestedFilename()).toBe('Test.json');
  const { length } = desk().campaigns;
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, /^Import/).click()]);
  await chooser.setFiles(await download.path());
  await expect.poll(() => desk().campaigns.slice(length)).toMatchObject([{ name: expect.stringMatching(/^Test.+2/) }]);
});

test('the token is copied unseen, and replacing it signs out every panel but this one', async () => {
  const show = await startShow({ env: { TABLECUE_GM_TOKEN: undefined } });
  await show.gm(...FORTUNA);
  const old = show.token;
  const page = await openPanel(open, show, 'data', { permissions: ['clipboard-read', 'clipboard-write'] });
  const other = await openPanel(open, show);

  await button(page, 'Copy the GM token').click();
  await page.getByText('The GM token is copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(old);
  expect(await page.content()).not.toContain(old);

  await button(page, 'Replace the GM token').click();
  await button(page, 'Really replace the GM token').click();
  await other.getByText("That token is not this server's").waitFor();
  expect(show.token).not.toBe(old);
  expect(await other.content()).not.toContain('Mara');

  await goTo(page, 'live');
  await page.locator('main:not([inert])').waitFor();
  await pressKeys(page, '2');
  await promptOf(page, 'Mara').waitFor();
  await page.reload();
  await promptOf(page, 'Mara').waitFor();
});

test('the panel reloads for a new build, and not for a restart', async () => {
  const { show } = await startTable(...FORTUNA);
  const pages = tempFolder();
  onTestFinished(() => rmSync(pages, { recursive: true }));
  cpSync(join(PROJECT, 'dist', 'pages'), pages, { recursive: true });
  const page = await openPanel(open, show, 'keys');
  let loads = 0;
  page.on('load', () => (loads += 1));

  await show.restart({ pages });
  await show.gm('harm Mara 1');
  await button(page, /^Undo Mara faces harm 1/).waitFor();
  expect(loads).toBe(0);

  const manifest = join(pages, 'manifest.json');
  writeFileSync(manifest, `${readFileSync(manifest, 'utf8')}\n`);
  await show.restart({ pages });
  await expect.poll(() => loads).toBe(1);
  await page.locator('main[data-page=keys]').waitFor();
});
