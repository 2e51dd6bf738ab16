import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usePages } from '../support/browser.ts';
import { accessibilityFaults, goTo, openPanel, sidewaysScrollers } from '../support/panel.ts';
import { startShow } from '../support/show.ts';
import { EXAMPLE } from './load.ts';

const open = usePages();

test('a GM downloads the example, loads rules three ways, plays one and removes them', async () => {
  const show = await startShow();
  await show.gm('campaign new Pilot fortuna', 'add Mara');
  const page = await openPanel(open, show, 'campaign');
  const part = page.locator('tc-house-rules');
  const inForce = () => part.getByRole('listitem').allTextContents();

  const [download] = await Promise.all([page.waitForEvent('download'), part.getByRole('link').click()]);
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
