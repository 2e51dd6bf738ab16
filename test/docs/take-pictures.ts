// `npm run pictures`: takes everything in docs/pictures from the real product.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { PROJECT } from '../support/client.ts';
import { gifOf, type Frame } from './pictures/gif.ts';
import { inStudio, overCameras, type Studio } from './pictures/studio.ts';

const FOLDER = join(PROJECT, 'docs', 'pictures');
const STILL = { width: 1600, height: 900 };
const FRAME_MS = 40;

const save = (page: Page, name: string) =>
  page.screenshot({ path: join(FOLDER, `${name}.jpg`), quality: 86, animations: 'disabled' });

/** Stops the page's clock, so that a slow machine takes the same pictures as a fast one. */
async function stopClock(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

/** Animations ignore the page's clock, so they are moved on by hand. */
async function step(page: Page, ms: number) {
  await page.clock.runFor(ms);
  await page.evaluate((by) => {
    for (const animation of document.querySelector('tc-overlay')!.shadowRoot!.getAnimations()) {
      const time = animation.playState === 'paused' ? Number(animation.currentTime) + by : by / 2;
      animation.pause();
      animation.currentTime = time;
      if (time >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish();
    }
  }, ms);
}

async function still(studio: Studio, name: string, happening: () => Promise<unknown>) {
  const page = await overCameras(studio, STILL, stopClock);
  await happening();
  await sleep(500);
  for (const ms of [2000, 1000, 20]) await step(page, ms);
  await save(page, name);
  await page.close();
}

async function film(studio: Studio) {
  const page = await overCameras(studio, { width: 960, height: 540 }, stopClock);
  const frames: Frame[] = [];
  const shoot = async (ms: number) =>
    frames.push({ png: await page.screenshot({ clip: { x: 0, y: 250, width: 960, height: 290 } }), ms });
  await step(page, FRAME_MS);
  await shoot(900);
  await studio.show.gm('as Mara defend rolled 4 5');
  await page.locator('tc-roll-card').waitFor({ state: 'attached' });
  for (let time = 0; time < 2400; time += FRAME_MS) await step(page, FRAME_MS).then(() => shoot(FRAME_MS));
  await shoot(2600);
  writeFileSync(join(FOLDER, 'roll.gif'), gifOf(frames));
  await page.close();
}

async function fortuna(studio: Studio) {
  const { show, twitch } = studio;
  await show.gm('campaign use "Sample Fortuna"', 'set Osric harm=4', 'set Pilar harm=1', 'afflict Osric "Concussed"');
  await show.gm('harm Mara 3', 'clear');
  await film(studio);
  await show.gm('undo', 'clear');
  await still(studio, 'fortuna', async () => {
    await twitch.say('nebula_nell', '!act luck');
    await twitch.say('pixel_wizard', '!defend');
    await show.gm('as Mara defend rolled 4 5');
  });
}

async function astro(studio: Studio) {
  const { show } = studio;
  await show.gm('campaign use "Sample Astro Inferno"', 'conflict start', 'trouble "The bridge falls into the furnace"');
  await show.gm('reveal "Cinder hounds"', 'reveal "Cinder hounds" bones', 'reveal "The Bellringer"', 'set Moth hp=4');
  await show.gm('as Isaude check sixth-sense rolled 3', 'clear');
  await still(studio, 'astro', () => show.gm('as Vesper attack Saber rolled 6'));
  await show.gm('damage Brannock 20', 'as Isaude cover Brannock', 'as Isaude protect Brannock', 'clear');
  await still(studio, 'board', async () => {});
}

async function panel({ browser, show }: Studio) {
  await show.gm('campaign use "Sample Fortuna"', 'as Pilar strife ranged rolled 3 3', 'harm Jun 2', 'pick Jun');
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.goto(`${show.url}/gm/#token=${show.token}`);
  await page.getByText('Skip the guide').click();
  await page.getByText('Faces harm 2').first().waitFor();
  await page.evaluate('document.fonts.ready');
  await save(page, 'panel');
}

mkdirSync(FOLDER, { recursive: true });
await inStudio(async (studio) => {
  for (const shoot of [fortuna, astro, panel]) await shoot(studio);
});
