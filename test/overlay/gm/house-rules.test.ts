import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { accessibilityFaults, goTo, openPanel, sidewaysScrollers } from '../../support/panel.ts';
import { startShow } from '../../support/show.ts';
import { EXAMPLE } from '../../server/show/rules/load.ts';

const open = usePages();

test('a GM downloads the example, loads rules three ways, plays one and removes them', async () => {
  const show = await startShow();
  await show.gm('campaign new Pilot fortuna', 'add Mara');
  const page = await openPanel(open, show, 'campaign');
  const part = page.locator('tc-house-rules');
  const inForce = () => part.getByRole('listitem').allTextContents();

  const [download] = await Promise.all([page.waitForEvent('download'), part.getByText('Download the example').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(EXAMPLE);
  await part.locator('input[type=file]').setInputFiles(await download.path());
  await expect.poll(inForce).toEqual(['!slingshot', '!haggle', '!galley-stew', '!strife']);

  await part.getByRole('textbox').fill('moves:\n  - name: Duck\n    stat: <b>wisdom</b>');
  await part.getByRole('button', { name: 'Load pasted rules' }).click();
  await expect.poll(() => part.getByRole('status').textContent()).toMatch(/Line 3: .*<b>wisdom<\/b>/);
  expect(await inForce()).toHaveLength(4);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.setViewportSize({ width: 300, height: 900 });
  expect(await sidewaysScrollers(page)).toEqual([]);
  await page.setViewportSize({ width: 1440, height: 900 });

  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['moves: [{name: Duck, stat: agi}]'], 'rules.yaml'));
    return dragged;
  });
  await part.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
  await expect.poll(inForce).toEqual(['!duck']);

  await goTo(page, 'live');
  await page.getByRole('button', { name: /^Duck/ }).first().click();
  await expect.poll(async () => (await show.state()).rolls[0]).toMatchObject({ by: 'Mara', move: 'duck' });

  await goTo(page, 'campaign');
  await part.getByRole('button', { name: 'Remove all house rules' }).click();
  await expect.poll(inForce).toEqual([]);
});

test("a file's result is brought into view, and pasted text outlasts a refusal and a reload", async () => {
  const show = await startShow();
  await show.gm('campaign new Pilot fortuna');
  const page = await openPanel(open, show, 'campaign', { viewport: { width: 1280, height: 500 } });
  const part = page.locator('tc-house-rules');
  const isInView = () =>
    part.getByRole('status').evaluate((status) => {
      const { left, bottom } = status.getBoundingClientRect();
      return status.textContent !== '' && status.contains(document.elementFromPoint(left + 2, bottom - 2));
    });

  await part.getByText('Choose a rules file').evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await part
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.yaml', mimeType: 'text/plain', buffer: Buffer.from('moves: 3') });
  await expect.poll(isInView).toBe(true);

  await part.getByRole('textbox').fill('moves: [{name: Duck, stat: wit}]');
  await part.getByRole('button', { name: 'Load pasted rules' }).click();
  await part.getByText(/"wit"/).waitFor();
  await page.reload();
  expect(await part.getByRole('textbox').inputValue()).toBe('moves: [{name: Duck, stat: wit}]');
});
