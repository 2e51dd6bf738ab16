import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../support/chromium.ts';

export const FRAME_MS = 1000 / 60;

/** A browser of its own with one 1920x1080 page, allowed to make sound as OBS's is. */
export async function withPage<Result>(use: (page: Page, browser: Browser) => Promise<Result>) {
  const browser = await launchChromium({ args: ['--autoplay-policy=no-user-gesture-required'] });
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    // tsx wraps named functions in this helper, in code that is sent to the page too.
    await page.addInitScript('globalThis.__name = (target) => target');
    return await use(page, browser);
  } finally {
    await browser.close();
  }
}

/** The CPU seconds that all of Chromium's processes use while something happens. */
export async function cpuDuring(browser: Browser, happening: () => Promise<unknown>) {
  const session = await browser.newBrowserCDPSession();
  const used = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await used();
  await happening();
  const seconds = (await used()) - before;
  await session.detach();
  return seconds;
}

/** Counting frames makes the page draw them, so this is never on while CPU is measured. */
export async function framesDuring(page: Page, happening: () => Promise<unknown>) {
  const counter = await page.evaluateHandle(() => {
    const state = { times: [] as number[], running: true };
    const note = (time: number) => state.running && state.times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return state;
  });
  await happening();
  const times = await counter.evaluate((state) => Object.assign(state, { running: false }).times);
  return { drawn: times.length, due: Math.round((times.at(-1)! - times[0]!) / FRAME_MS) + 1 };
}

export const droppedOf = (counts: { drawn: number; due: number }[]) =>
  Math.max(0, 1 - counts.reduce((sum, { drawn }) => sum + drawn, 0) / counts.reduce((sum, { due }) => sum + due, 0));

export async function repeated<Result>(times: number, once: () => Promise<Result>) {
  const results: Result[] = [];
  while (results.length < times) results.push(await once());
  return results;
}
