// What the overlay costs in real Chromium at 1920x1080, beside a physics dice library in the same run.
import { percentile, type Figure } from './figure.ts';
import { DICE_BOX, diceBoxCpu } from './overlay/dice-box.ts';
import { FRAME_MS } from './overlay/meters.ts';
import { chatToFrame, growthOver, rollCost, withOverlay, workAtRest } from './overlay/tablecue.ts';

const ROLLS = 5;
const CHAT_ROLLS = 40;
const LONG_SHOW = 2000;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

export async function run(): Promise<Figure[]> {
  const ours = await withOverlay(async (rig) => ({
    cost: await rollCost(rig, ROLLS),
    latency: percentile(await chatToFrame(rig, CHAT_ROLLS), 0.95),
    atRest: await workAtRest(rig),
    scriptBytes: rig.traffic.scriptBytes,
    foreign: rig.traffic.urls.filter((url) => new URL(url).host !== new URL(rig.show.url).host).length,
  }));
  const peer = await diceBoxCpu(ROLLS);
  const { before, after } = await withOverlay((rig) => growthOver(rig, LONG_SHOW));
  const [cpu, peerCpu] = [percentile(ours.cost.cpu, 0.5), percentile(peer, 0.5)];

  return [
    { name: `${DICE_BOX}, CPU per roll`, value: `${peerCpu.toFixed(2)} s` },
    {
      name: 'CPU per roll, with sound, card and bar',
      value: `${cpu.toFixed(2)} s, 1/${(peerCpu / cpu).toFixed(1)} of dice-box`,
      target: 'at most 1/6',
      met: cpu <= peerCpu / 6,
    },
    { name: 'Frames dropped', value: percent(ours.cost.dropped), target: 'under 2%', met: ours.cost.dropped < 0.02 },
    {
      name: 'Chat line to first drawn frame, p95',
      value: `${ours.latency} ms, ${(ours.latency / FRAME_MS).toFixed(1)} frames`,
      target: 'within 3 frames',
      met: ours.latency <= 3 * FRAME_MS,
    },
    { name: 'Frames, timers and animations at rest', value: String(ours.atRest), target: '0', met: ours.atRest === 0 },
    {
      name: 'Script of /overlay/, gzipped',
      value: `${(ours.scriptBytes / 1000).toFixed(1)} kB`,
      target: 'at most 60 kB',
      met: ours.scriptBytes > 0 && ours.scriptBytes <= 60_000,
    },
    { name: 'Requests to other origins', value: String(ours.foreign), target: '0', met: ours.foreign === 0 },
    {
      name: `Heap over ${LONG_SHOW} rolls`,
      value: `${megabytes(before.heap)} to ${megabytes(after.heap)}`,
      target: 'within 10%',
      met: after.heap <= before.heap * 1.1,
    },
    {
      name: `DOM nodes over ${LONG_SHOW} rolls`,
      value: `${before.nodes} to ${after.nodes}`,
      target: 'within 10%',
      met: after.nodes <= before.nodes * 1.1,
    },
  ];
}
