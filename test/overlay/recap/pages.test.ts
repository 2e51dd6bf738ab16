import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { usePages } from '../../support/browser.ts';
import { accessibilityFaults, goTo, openPanel } from '../../support/panel.ts';
import { startShow } from '../../support/show.ts';
import { CHANNEL, startTwitch } from '../../support/twitch/index.ts';
import { FORTUNA, JUN_DIES, readersOf, showWith } from '../../server/show/episodes/support.ts';

const open = usePages();
const textOf = (page: Page, selector: string) => () => page.locator(selector).allTextContents().then(String);

async function crowdedShow() {
  const table = await showWith(['!campaign new Descent astro', `!episode start ${'Wide '.repeat(16)}`]);
  for (let seat = 1; seat <= 8; seat += 1) {
    const name = `"${seat} ${seat % 2 ? 'Featherstonehaugh-Cholmondeley of Worcester' : '星野ひかり<b>'}"`;
    await table.play(`!add ${name} hp=1200 player="Alexandria Montgomery-Smythe"`, `!as ${name} check 10 rolled 1`);
    await table.play(`!mark ${seat} ${'long '.repeat(15)}`);
  }
  return table;
}

test('the break screen fits eight long names within its margins, legibly, and stands still', async () => {
  const { show } = await crowdedShow();
  const page = await open(`${show.url}/overlay/recap`);
  await expect.poll(() => page.locator('.party li').count()).toBe(8);
  expect(await page.locator('.party h3').nth(1).textContent()).toBe('2 星野ひかり<b>');
  const faults = await page.evaluate(async () => {
    await document.fonts.ready;
    const all = [...document.querySelectorAll('h1, h2, h3, p, li, .label, .plate')];
    const outside = (inner: DOMRect, outer: DOMRect) =>
      inner.left < outer.left - 1 ||
      inner.top < outer.top - 1 ||
      inner.right > outer.right + 1 ||
      inner.bottom > outer.bottom + 1;
    const roomOf = (element: Element) =>
      element.parentElement?.closest('li, .plate')?.getBoundingClientRect() ?? new DOMRect(96, 54, 1728, 972);
    return {
      spilling: all.filter((each) => outside(each.getBoundingClientRect(), roomOf(each))).map((each) => each.outerHTML),
      small: all.filter((each) => parseFloat(getComputedStyle(each).fontSize) < 27.9).length,
      moving: document.getAnimations().length,
    };
  });
  expect(faults).toEqual({ spilling: [], small: 0, moving: 0 });
});

test.each([1920, 320])('the recap page is clean under axe, and never scrolls sideways, at %i px', async (width) => {
  const { show } = await crowdedShow();
  const page = await open(`${show.url}/recap/`, { viewport: { width, height: 900 } });
  await page.getByRole('link', { name: 'Whole campaign' }).click();
  await expect.poll(textOf(page, 'h1')).toBe('Descent');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test('an open break screen follows the dice, undo, marks, the theme, bans and a restart', async () => {
  const twitch = await startTwitch();
  onTestFinished(twitch.stop);
  const show = await startShow({ env: twitch.anonymousEnv, channel: CHANNEL, dice: () => 6 });
  await show.gm(...FORTUNA);
  await twitch.joined();
  for (const login of ['ann', 'troll']) await twitch.say(login, '!defend');
  const page = await open(`${show.url}/overlay/recap`);
  await expect.poll(textOf(page, '.chat .name')).toMatch(/ann,troll/i);
  await twitch.ban('troll');
  await expect.poll(textOf(page, '.chat .name')).toMatch(/^ann$/i);

  await show.gm(JUN_DIES);
  await expect.poll(textOf(page, '.moments .label')).toBe('Jun dies');
  await show.gm('!undo', '!mark Twist');
  await expect.poll(textOf(page, '.moments .label')).toBe('Twist');
  await show.call('PUT', '/api/v1/look', { theme: 'astro' });
  await expect.poll(() => page.locator('html').getAttribute('data-theme')).toBe('astro');
  await show.restart();
  await show.gm('!episode start Dawn');
  await expect.poll(textOf(page, 'h1')).toBe('Dawn');
});

test('a GM runs an episode from the panel at 300 px, and downloads its chapters', async () => {
  const show = await startShow();
  await show.gm(...FORTUNA);
  const page = await openPanel(open, show, 'episodes', { viewport: { width: 300, height: 900 } });
  const part = page.locator('tc-episodes');
  await part.getByLabel('Title', { exact: true }).fill('The "long" dark');
  await page.keyboard.press('Enter');
  await part.getByLabel('Save the replay buffer').click();
  await part.getByRole('button', { name: 'Mark a moment' }).click();
  await part.getByText(/No replay\. .*OBS/).waitFor();
  await part.getByRole('button', { name: 'Rename Highlight' }).click();
  await part.getByLabel('New label').fill('The twist');
  await page.keyboard.press('Enter');
  await expect.poll(readersOf(show).labels).toEqual(['The twist']);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await part.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    part.getByRole('button', { name: 'chapters.txt' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('episode-1-chapters.txt');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^0:00 Episode 1: The "long" dark[^]*The twist/);
  await part.getByRole('button', { name: 'Delete The twist' }).click();
  await part.getByRole('button', { name: 'Delete for good' }).click();
  await expect.poll(readersOf(show).labels).toEqual([]);
});

test('a double click on Start, End or Resume does that once, and Resume can be taken back', async () => {
  const { show, clock, recap } = await showWith(FORTUNA);
  const page = await openPanel(open, show, 'episodes');
  const button = (name: string | RegExp) => page.locator('tc-episodes').getByRole('button', { name });
  /** Slow enough for the page to be redrawn between the two clicks. */
  async function doubleClick(name: string, then: string) {
    await button(name).hover();
    const click = (clickCount: number) => page.mouse.down({ clickCount }).then(() => page.mouse.up({ clickCount }));
    await click(1);
    await button(then).waitFor();
    await click(2);
    await page.locator('tc-episodes').getByLabel('Label').fill('');
    expect([await button(then).count(), await button('Delete for good').count()], name).toEqual([1, 0]);
    clock.advance(60_000);
  }

  await doubleClick('Start episode', 'End episode');
  await doubleClick('End episode', 'Resume');
  await doubleClick('Resume', 'End episode');
  expect((await recap()).episodes).toMatchObject([{ number: 1, otherLengthMs: 60_000 }]);
  await button('End at 1:00 as before').click();
  await page.getByText('1:00 long').waitFor();
});

test('a new title that is half typed outlasts rolls, another page and a reload', async () => {
  const { show, recap } = await showWith([...FORTUNA, '!episode start Dawn']);
  const page = await openPanel(open, show, 'episodes');
  await page.getByRole('button', { name: 'Rename Episode 1' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' and');
  await show.gm(JUN_DIES);
  await page.getByText('Jun dies').waitFor();
  await goTo(page, 'look');
  await page.reload();
  await goTo(page, 'episodes');
  await page.getByLabel('New title').press('End');
  await page.keyboard.type(' dusk\n');
  await expect.poll(recap).toMatchObject({ episode: { title: 'Dawn and dusk' } });
  await page.getByRole('button', { name: 'Rename Episode 1' }).waitFor();
});

test('the recap says that it is on its way until it comes', async () => {
  const { show } = await showWith(FORTUNA);
  const page = await open('about:blank');
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/v1/recap*', (route) => released.then(() => route.continue()));
  await page.goto(`${show.url}/recap/`);
  await page.getByText('Adding up the rolls').waitFor();
  release();
  await page.locator('.sheet').waitFor();
  expect(await page.getByText('Adding up the rolls').count()).toBe(0);
});
