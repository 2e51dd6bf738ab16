// A show's traffic, with each minute of it squeezed into a fraction of a second.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROGRAM, spawnShow } from '../support/program.ts';
import { chatLine } from '../support/twitch/chat.ts';
import { startTwitch } from '../support/twitch/index.ts';
import { until } from '../support/twitch/world.ts';
import { FIGHT } from './contenders.ts';
import { ratioFigure, type Figure } from './figure.ts';

const PAGES = 20;
const PER_MINUTE = { actions: 12, chatLines: 300, viewerRolls: 60 };
const MINUTE_MS = 400;
/** Long enough for the code to be compiled and the reply queue to fill. */
const WARM_UP_HOURS = 2;

export async function run(): Promise<Figure[]> {
  const twitch = await startTwitch();
  const launcher = [
    process.execPath,
    '--expose-gc',
    '--import',
    join(import.meta.dirname, 'report-memory.js'),
    PROGRAM,
  ];
  const show = await spawnShow({ launcher, env: twitch.env, args: ['--channel', twitch.channel] });
  await twitch.joined();
  const pages = Array.from({ length: PAGES }, (_, index) =>
    index < 2 ? show.socket('/gm', { token: show.token }) : show.socket('/overlay'),
  );
  let count = 0;

  async function playMinute(minute: number) {
    const over = sleep(MINUTE_MS);
    for (let line = 0; line < PER_MINUTE.chatLines; line += 1) {
      twitch.push(
        chatLine(`viewer${(count += 1)}`, line < PER_MINUTE.viewerRolls ? '!defend' : 'what a roll that was'),
      );
    }
    for (let action = 0; action < PER_MINUTE.actions; action += 1) await show.gm(FIGHT[action % FIGHT.length]!);
    await show.gm('undo', 'redo');
    pages[minute % PAGES]!.disconnect().connect();
    await twitch.drained();
    await over;
  }

  async function memory(): Promise<NodeJS.MemoryUsage> {
    const reports = () => [...show.output().matchAll(/^memory (.*)\n/gm)];
    const before = reports().length;
    process.kill(show.pid, 'SIGUSR2');
    await until('the memory report', () => reports().length > before);
    return JSON.parse(reports().at(-1)![1]!);
  }

  const hourly = [];
  for (let hour = 1; hour <= WARM_UP_HOURS + 4; hour += 1) {
    for (let minute = 0; minute < 60; minute += 1) await playMinute(minute);
    const { heapUsed, external, rss } = await memory();
    if (hour >= WARM_UP_HOURS) hourly.push({ heap: (heapUsed + external) / 2 ** 20, resident: rss / 2 ** 20 });
  }
  await show.stop();
  await twitch.stop();

  const [first, last] = [hourly[0]!, hourly.at(-1)!];
  return [
    ratioFigure(
      `Live heap after four hours with ${PAGES} pages, against before them`,
      last.heap,
      first.heap,
      'MB',
      1.1,
    ),
    ratioFigure('Resident memory, the same', last.resident, first.resident, 'MB', 1.1),
    {
      name: 'Heap / resident by the hour',
      value: hourly.map(({ heap, resident }) => `${heap.toFixed(1)} / ${resident.toFixed(0)}`).join(', '),
    },
  ];
}
