// Each file is streamed to a fresh server while the GM rolls every 20 ms. Peak memory is the kernel's, so Linux only.
import { once } from 'node:events';
import { createReadStream, createWriteStream, readFileSync, rmSync, statSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fortuna } from '../../shared/games/index.ts';
import { tempFolder } from '../support/client.ts';
import { given } from '../support/given.ts';
import { spawnShow } from '../support/program.ts';
import { FIGHT } from './contenders.ts';
import { percentile, type Figure } from './figure.ts';

const MB = 2 ** 20;
const TARGETS = { peakMb: 300, waitMs: 250 };

function* ourExport(megabytes: number) {
  const campaign = given(fortuna, ...fortuna.sample);
  yield '{"application":"tablecue","format":1,"name":"Long","game":"fortuna",\n"entries": [';
  for (let count = 0, played = 0, size = 0; size < megabytes * MB; count += 1) {
    while (campaign.entries.length <= count) campaign.do(FIGHT[played++ % FIGHT.length]!);
    const line = `${count ? ',' : ''}\n${JSON.stringify(campaign.entries[count])}`;
    size += Buffer.byteLength(line);
    yield line;
  }
  yield '\n],\n"records": [\n],\n"viewerRolls": [\n]}\n';
}

function* foreignJson(megabytes: number) {
  const points = Array.from({ length: 1000 }, (_, index) => `{"id":${index},"at":[${index},7]},`).join('');
  yield '{"type":"survey","points":[';
  for (let size = 0; size < megabytes * MB; size += points.length) yield points;
  yield '{}]}';
}

type Show = Awaited<ReturnType<typeof spawnShow>>;

async function upload({ url, token }: Show, file: string) {
  const headers = { authorization: `Bearer ${token}`, 'content-length': statSync(file).size };
  const sending = request(`${url}/api/v1/import`, { method: 'POST', headers });
  createReadStream(file).pipe(sending);
  const [response] = (await once(sending, 'response')) as [IncomingMessage];
  return (await json(response)) as { ok: boolean };
}

async function measure(name: string, file: string, accepted: boolean): Promise<Figure[]> {
  const show = await spawnShow();
  try {
    const timed = async (text: string) => {
      const start = performance.now();
      await show.gm(text);
      return performance.now() - start;
    };
    for (let count = 0; count < 50; count += 1) await timed('roll 2d6');
    const start = performance.now();
    const job = { ms: 0 };
    const importing = upload(show, file).finally(() => (job.ms = performance.now() - start));
    const waits: number[] = [];
    for (; job.ms === 0; await sleep(20)) waits.push(await timed('roll 2d6'));
    if ((await importing).ok !== accepted) throw new Error(`${name}: ${JSON.stringify(await importing)}`);
    const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${show.pid}/status`, 'utf8'))![1]) / 1024;
    const longest = Math.max(...waits);
    return [
      { name: `${name}: answered after`, value: `${(job.ms / 1000).toFixed(2)} s` },
      {
        name: `${name}: peak memory`,
        value: `${peak.toFixed(0)} MB`,
        target: `under ${TARGETS.peakMb} MB`,
        met: peak < TARGETS.peakMb,
      },
      {
        name: `${name}: longest wait of a roll`,
        value: `${longest.toFixed(0)} ms (median ${percentile(waits, 0.5).toFixed(0)} of ${waits.length})`,
        target: `under ${TARGETS.waitMs} ms`,
        met: longest < TARGETS.waitMs,
      },
      ...(accepted
        ? [{ name: `${name}: switching to it`, value: `${(await timed('campaign use Long')).toFixed(0)} ms` }]
        : []),
    ];
  } finally {
    await show.stop();
  }
}

export async function run(): Promise<Figure[]> {
  const folder = tempFolder();
  const [ours, foreign] = [join(folder, 'ours.json'), join(folder, 'foreign.json')];
  try {
    await pipeline(ourExport(154), createWriteStream(ours));
    await pipeline(foreignJson(235), createWriteStream(foreign));
    return [
      ...(await measure('Our export of 154 MB', ours, true)),
      ...(await measure('Foreign JSON of 235 MB', foreign, false)),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
