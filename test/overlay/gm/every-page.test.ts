import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { accessibilityFaults, goTo, openPanel, sidewaysScrollers } from '../../support/panel.ts';
import { ASTRO, button, FORTUNA, pressKeys, startTable } from './table.ts';

const open = usePages();
const WIDTHS = [300, 390, 820, 1280];
const LONG = 'W'.repeat(48);

async function faultsOf(page: Page, where: string) {
  const faults: string[] = [];
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    faults.push(...(await sidewaysScrollers(page)).map((fault) => `${where} at ${width} px: ${fault}`));
  }
  return [...faults, ...(await accessibilityFaults(page)).map((fault) => `${where}: ${fault}`)];
}

const BUSY_FORTUNA = [
  ...FORTUNA,
  `add ${LONG} player=${LONG}`,
  `afflict Jun ${LONG}`,
  `harm ${LONG} 3`,
  'secret as Jun act luck',
  'as Mara strife melee rolled 3 3',
  `pick ${LONG}`,
];

const BUSY_ASTRO = [
  ...ASTRO,
  'conflict start',
  `trouble ${LONG}`,
  `enemy ${LONG}`,
  'as Thief attack Knife rolled 2',
  'damage Defiler 9',
];

test(
  'every page is clean under axe, and fits a dock, a phone, a tablet and a desktop',
  { timeout: 180_000 },
  async () => {
    const { show } = await startTable(...BUSY_FORTUNA, `campaign rename Test ${LONG}`);
    await show.call('POST', '/api/v1/macros', { name: 'Rocks', commands: [`harm ${LONG} 2`] });
    const page = await openPanel(open, show);
    const names = await page.locator('nav option').evaluateAll((all) => all.map((each) => each.getAttribute('value')!));
    expect(names).toContain('data');

    const faults: string[] = [];
    for (const name of names) {
      await goTo(page, name);
      faults.push(...(await faultsOf(page, name)));
    }
    for (const step of ['Party', 'Channel', 'OBS', 'Test roll']) {
      await button(page, `Next: ${step}`).click();
      faults.push(...(await faultsOf(page, step)));
    }
    expect(faults).toEqual([]);
  },
);

test('so are a conflict, every dialog and the command bar', { timeout: 180_000 }, async () => {
  const { show } = await startTable(...BUSY_ASTRO, 'rehearsal start');
  const page = await openPanel(open, show);
  const faults = await faultsOf(page, 'conflict');

  for (const keys of [['?'], ['g'], ['o', 'd'], ['/', 's']]) {
    await pressKeys(page, ...keys);
    await page.locator('dialog[open], [role=listbox]:visible').waitFor();
    faults.push(...(await faultsOf(page, keys.join(' '))));
    await pressKeys(page, 'Escape');
  }
  await button(page, 'Attack, with details').click();
  faults.push(...(await faultsOf(page, 'form')));
  expect(faults).toEqual([]);
});
