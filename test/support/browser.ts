import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.ts';

/** One browser for a test file. Each page closes with its test, and fails it if a script threw. */
export function usePages() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser?.close());

  async function open(url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, ...options });
    const errors: Error[] = [];
    context.on('weberror', (error) => errors.push(error.error()));
    onTestFinished(async () => {
      await context.close();
      if (errors.length > 0) throw errors[0];
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }
  return Object.assign(open, { open });
}
