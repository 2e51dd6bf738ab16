import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { accessibilityFaults, goTo, openPanel, sidewaysScrollers } from '../../support/panel.ts';
import { startTable } from '../../server/show/party/support.ts';
import { workbook } from '../../server/show/party/workbook.ts';

const open = usePages();

const give = (page: Page, how: 'drop' | 'paste', text: string) =>
  page.getByLabel('Paste cells').evaluate(
    (target, [type, content]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([content], 'crew.csv'));
      else data.setData('text/plain', content);
      const options = { bubbles: true, dataTransfer: data, clipboardData: data };
      target.dispatchEvent(type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options));
    },
    [how, text] as const,
  );

test('a party comes in by drop, paste or picker, after a preview, and goes out again', async () => {
  const show = await startTable('fortuna');
  const page = await openPanel(open, show, 'party', { viewport: { width: 300, height: 700 } });
  const part = page.locator('tc-party-file');
  const names = async () => (await show.party()).map(({ name }) => name);

  await page.getByRole('button', { name: 'From a spreadsheet…' }).click();
  expect(await part.locator('input:focus').count()).toBe(1);
  await give(page, 'drop', 'Name,STR\nMara,lots');
  expect(await part.getByRole('alert').textContent()).toContain('Row 2, column B (STR)');

  await give(page, 'paste', 'Name\tSTR\tNotes\n<b>Mara</b>\t+2\tlate');
  await part.getByText('Column C (Notes) is not on the sheet.').waitFor();
  expect(await part.locator('.party-lines').innerText()).toMatch(/<b>Mara<\/b>\s+New\s+Strength\s*2/);
  expect([await names(), await accessibilityFaults(page), await sidewaysScrollers(page)]).toEqual([[], [], []]);
  await part.getByRole('button', { name: 'Import 1 character' }).click();
  await expect.poll(names).toEqual(['<b>Mara</b>']);

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), part.getByText('Choose a file').click()]);
  await chooser.setFiles({
    name: 'crew.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Name\nZo\xEB\nJun', 'latin1'),
  });
  await part.getByRole('button', { name: 'Import 2 characters' }).click();
  await expect.poll(names).toEqual(['<b>Mara</b>', 'Zoë', 'Jun']);

  const [download] = await Promise.all([page.waitForEvent('download'), part.getByText('Export CSV').click()]);
  expect(readFileSync(await download.path())).toEqual(await show.exported('party.csv'));
});

test('the GM corrects a guessed encoding or sheet, and still sees what was left out after the import', async () => {
  const show = await startTable('astro');
  const page = await openPanel(open, show, 'party');
  const part = page.locator('tc-party-file');
  const choose = (name: string, buffer: Buffer) =>
    part.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

  await choose('crew.csv', iconv.encode('Name;HP;Notes\r\nŁucja Żółć;12;late\r\n', 'windows-1250'));
  expect(await part.getByLabel('Encoding').inputValue()).toBe('windows-1252');
  await part.getByLabel('Encoding').selectOption('windows-1250');
  await part.getByText('Would add Łucja Żółć.').waitFor();
  await goTo(page, 'live');
  await goTo(page, 'party');
  expect(await part.locator('.party-lines').innerText()).toMatch(/HP\s*12\s+Max HP\s*12/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await part.getByRole('button', { name: 'Import 1 character' }).click();
  await part.getByText('crew.csv is imported.').waitFor();
  expect(await part.innerText()).toContain('Column C (Notes) is not on the sheet.');

  await choose(
    'crew.xlsx',
    workbook({
      Old: [
        ['Name', 'HP'],
        ['Thief', 'many'],
      ],
      New: [['Name'], ['Moth']],
    }),
  );
  expect(await part.getByRole('alert').innerText()).toContain('Sheet "Old". Row 2, column B (HP)');
  await part.getByRole('combobox').selectOption('New');
  await part.getByRole('button', { name: 'Import 1 character' }).click();
  await expect.poll(async () => (await show.party()).map(({ name }) => name)).toEqual(['Łucja Żółć', 'Moth']);
});
