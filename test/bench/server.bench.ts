import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from '../support/client.ts';
import { startTwitch } from '../support/twitch/index.ts';
import { FIGHT, floor, nodecg, start, startTimes, tablecue } from './contenders.ts';
import { percentile, ratioFigure, type Figure } from './figure.ts';

const WARM_UP = 600;
const COMMANDS = 1500;
const IDLE_MS = 30_000;

export async function run(): Promise<Figure[]> {
  const folders = [tempFolder(), tempFolder(), tempFolder()] as const;
  const contenders = [tablecue(folders[0]), floor(folders[1]), nodecg()];
  const starts = (await startTimes(contenders, 7)).map((times) => percentile(times, 0.5));

  const twitch = await startTwitch();
  const inChat = await start(tablecue(folders[2], ['--channel', twitch.channel], twitch.env));
  const servers = [];
  for (const contender of contenders) servers.push(await start(contender));
  await twitch.joined();
  await sleep(IDLE_MS);
  const memory = [...servers, inChat].map((server) => server.residentMb());
  await inChat.stop();
  await twitch.stop();

  const times = servers.map((): number[] => []);
  for (let count = 0; count < WARM_UP + COMMANDS; count += 1) {
    for (const [index, server] of servers.entries()) {
      const ms = await server.time(FIGHT[count % FIGHT.length]!);
      if (count >= WARM_UP) times[index]!.push(ms);
    }
  }
  for (const server of servers) await server.stop();
  for (const folder of folders) rmSync(folder, { recursive: true });

  const [p50, p99] = [0.5, 0.99].map((share) => times.map((each) => percentile(each, share))) as [number[], number[]];
  return [
    ratioFigure('Command to overlay socket, p50, against the floor', p50[0]!, p50[1]!, 'ms', 1.5),
    ratioFigure('The same, p99', p99[0]!, p99[1]!, 'ms'),
    ratioFigure('The same, p50, against NodeCG, which does not wait for the disk', p50[0]!, p50[2]!, 'ms'),
    ratioFigure('Start to ready, against NodeCG', starts[0]!, starts[2]!, 'ms', 1 / 6),
    ratioFigure('Start to ready, against the floor', starts[0]!, starts[1]!, 'ms'),
    ratioFigure('Idle memory, against NodeCG', memory[0]!, memory[2]!, 'MB', 0.55),
    ratioFigure('Idle memory while signed in to chat, against NodeCG', memory[3]!, memory[2]!, 'MB'),
    ratioFigure('Idle memory, against the floor', memory[0]!, memory[1]!, 'MB'),
  ];
}
