import type { Page } from 'playwright-core';

/** From now on, counts the frame and timer callbacks that the page runs; it also reads how many animations are on. */
export async function countWork(page: Page) {
  const counter = await page.evaluateHandle(() => {
    const count = { callbacks: 0 };
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval'] as const) {
      const real = window[name] as (callback: (time: number) => void, ms?: number) => number;
      const counted: typeof real = (callback, ms) =>
        real((time) => {
          count.callbacks++;
          callback(time);
        }, ms);
      Object.assign(window, { [name]: counted });
    }
    return count;
  });
  return () =>
    counter.evaluate(({ callbacks }) => ({
      callbacks,
      animations: document.querySelector('tc-overlay')!.shadowRoot!.getAnimations().length,
    }));
}
