import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { spawnShow } from '../../support/program.ts';
import { startTwitch } from '../../support/twitch/index.ts';
import { countWork } from '../../overlay/stream/work.ts';
import { cpuDuring, droppedOf, framesDuring, repeated, withPage } from './meters.ts';

/** From the throw until the bar has stopped, and until the card has gone. */
const MOVING_MS = 2600;
const ON_SCREEN_MS = 5600;
const REST_MS = 5000;
/** A player who types faster than this is ignored as a flood. */
const CHAT_PACE_MS = 2000;

export interface Rig {
  page: Page;
  browser: Browser;
  show: Awaited<ReturnType<typeof spawnShow>>;
  /** Mara's player types in chat. */
  say: (text: string) => void;
  /** Every address that the page has asked for, and the gzipped size of its scripts. */
  traffic: { urls: string[]; scriptBytes: number };
}

/** The built program with a party of four, a stand-in for Twitch, and `/overlay/` open with its sound on. */
export async function withOverlay<Result>(use: (rig: Rig) => Promise<Result>) {
  const twitch = await startTwitch();
  const show = await spawnShow({ env: twitch.anonymousEnv, args: ['--channel', twitch.channel] });
  try {
    // A player's commands are rate-limited in chat, and a GM's are not.
    await show.gm(
      'campaign new Bench fortuna',
      'setting gms=mara_plays',
      'add Mara armor=1 twitch=mara_plays',
      'add Jun',
      'add Okon',
      'add Zix',
    );
    await twitch.joined();
    return await withPage(async (page, browser) => {
      const traffic = { urls: [] as string[], scriptBytes: 0 };
      page.on('request', (request) => traffic.urls.push(request.url()));
      page.on('websocket', (socket) => traffic.urls.push(socket.url()));
      page.on('response', async (response) => {
        const body = response.request().resourceType() === 'script' && (await response.body());
        if (body) traffic.scriptBytes += gzipSync(body).length;
      });
      await page.goto(`${show.url}/overlay/`);
      await page.waitForSelector('tc-nameplate');
      return use({ page, browser, show, traffic, say: (text) => void twitch.say('mara_plays', text) });
    });
  } finally {
    await show.stop();
    await twitch.stop();
  }
}

/** Harm 3 always moves the bar, whatever is rolled. */
async function faceHarm({ show }: Rig, settleMs: number) {
  await show.gm('set Mara harm=0', 'harm Mara 3', 'clear');
  for (const { id, kind } of (await show.state()).prompts) if (kind !== 'defend') await show.gm(`dismiss #${id}`);
  await sleep(settleMs);
}

/** A whole Defend: dice, sound, card, bar, and the card's exit. */
export async function rollCost(rig: Rig, rolls: number) {
  const measured =
    <Result>(measure: (roll: () => Promise<unknown>) => Promise<Result>, ms: number) =>
    async () => {
      await faceHarm(rig, 1200);
      return measure(() => Promise.all([rig.show.gm('as Mara defend'), sleep(ms)]));
    };
  await measured((roll) => roll(), ON_SCREEN_MS)();
  const cpu = await repeated(
    rolls,
    measured((roll) => cpuDuring(rig.browser, roll), ON_SCREEN_MS),
  );
  const frames = await repeated(
    rolls,
    measured((roll) => framesDuring(rig.page, roll), MOVING_MS),
  );
  return { cpu, dropped: droppedOf(frames) };
}

/** Frames, timers and animations in five seconds after a roll. */
export async function workAtRest({ page, show }: Rig) {
  const work = await countWork(page);
  await show.gm('clear', 'roll 2d6');
  await sleep(ON_SCREEN_MS + 500);
  const before = await work();
  await sleep(REST_MS);
  const after = await work();
  return after.callbacks - before.callbacks + after.animations;
}

/** Milliseconds from a line leaving the chat server to the end of the first frame that has its card. */
export function chatToFrame(rig: Rig, rolls: number) {
  return repeated(rolls, async () => {
    await faceHarm(rig, CHAT_PACE_MS);
    const watch = await rig.page.evaluateHandle(() => ({
      drawnAt: new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error('The chat line drew no card.')), 4000);
        const root = document.querySelector('tc-overlay')!.shadowRoot!;
        const observer = new MutationObserver(() => {
          if (!root.querySelector('tc-roll-card canvas')) return;
          observer.disconnect();
          // A message posted in a frame callback arrives once that frame has been painted.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(Date.now());
          requestAnimationFrame(() => port2.postMessage(0));
        });
        observer.observe(root, { childList: true, subtree: true });
      }),
    }));
    await sleep(50);
    const sentAt = Date.now();
    rig.say('!defend');
    await sleep(200);
    return (await watch.evaluate(({ drawnAt }) => drawnAt)) - sentAt;
  });
}

/** The page's heap and DOM before and after many rolls. Each is drawn tumbling, and then landed by a redo. */
export async function growthOver({ page, show }: Rig, rolls: number) {
  const session = await page.context().newCDPSession(page);
  const drawn = (selector: string) =>
    page.waitForFunction(
      (wanted) => !!document.querySelector('tc-overlay')!.shadowRoot!.querySelector(wanted),
      selector,
    );
  async function after(count: number) {
    await repeated(count, async () => {
      await show.gm('set Mara harm=0', 'clear', 'as Mara defend 3 +9');
      await drawn('[phase=rolling]');
      await show.gm('undo', 'redo');
      await drawn('[phase=landed]');
    });
    await show.gm('set Mara harm=0', 'clear');
    await sleep(2000);
    await session.send('HeapProfiler.collectGarbage');
    const [{ usedSize }, { nodes }] = [
      await session.send('Runtime.getHeapUsage'),
      await session.send('Memory.getDOMCounters'),
    ];
    return { heap: usedSize, nodes };
  }
  return { before: await after(rolls / 10), after: await after(rolls) };
}
