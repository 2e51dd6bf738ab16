import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fortuna } from '../../shared/games/index.ts';
import { tempFolder } from '../support/client.ts';
import { given } from '../support/given.ts';
import { runCli } from '../support/program.ts';
import { FIGHT, start, startTimes, tablecue } from './contenders.ts';
import { percentile, ratioFigure, type Figure } from './figure.ts';

const ROUNDS = 400;
const DEPTH = 400;

async function folderWith(actions: number) {
  const campaign = given(fortuna, ...fortuna.sample);
  for (let count = 0; campaign.entries.length < actions; count += 1) campaign.do(FIGHT[count % FIGHT.length]!);
  const folder = tempFolder();
  const file = join(folder, 'campaign.json');
  const header = { application: 'tablecue', format: 1, name: 'Long', game: fortuna.id };
  writeFileSync(file, JSON.stringify({ ...header, entries: campaign.entries, records: [], viewerRolls: [] }));
  const { code, stderr } = await runCli(['import', file, '--data', folder]);
  if (code !== 0) throw new Error(stderr);
  return folder;
}

export async function run(): Promise<Figure[]> {
  const folders = [await folderWith(100_000), await folderWith(1000)];
  const contenders = folders.map((folder) => tablecue(folder));
  // The first start after an import finds no checkpoints, just as the first after an update does.
  const imported = [await start(contenders[0]!), await start(contenders[1]!)];
  const deepUndos = imported.map((): number[] => []);
  for (let depth = 0; depth < DEPTH; depth += 1) {
    for (const [index, server] of imported.entries()) deepUndos[index]!.push(await server.time('undo'));
  }
  for (const server of imported) {
    for (let depth = 0; depth < DEPTH; depth += 1) await server.time('redo');
    await server.stop();
  }
  const starts = await startTimes(contenders, 9);

  const servers = [await start(contenders[0]!), await start(contenders[1]!)];
  const [commands, undos] = [servers.map((): number[] => []), servers.map((): number[] => [])];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, server] of servers.entries()) {
      // Two forward and one back, so that undo is timed at every distance from a checkpoint.
      for (const text of ['roll 2d6', 'as Mara defend 1 rolled 6 6']) commands[index]!.push(await server.time(text));
      undos[index]!.push(await server.time('undo'));
    }
  }
  for (const server of servers) await server.stop();
  for (const folder of folders) rmSync(folder, { recursive: true });

  const figure = (what: string, [long, short]: number[][], most: number, rank = 0.5) =>
    ratioFigure(
      `${what}, 100,000 actions against 1,000`,
      percentile(long!, rank),
      percentile(short!, rank),
      'ms',
      most,
    );
  return [
    figure('Command', commands, 1.2),
    figure('Undo', undos, 1.2),
    figure(`Undo ${DEPTH} deep after an import`, deepUndos, 1.2),
    figure(`Undo ${DEPTH} deep after an import, 95th percentile`, deepUndos, 1.5, 0.95),
    figure('Start', starts, 1.5),
    {
      name: 'The one start that rebuilds the checkpoints from 100,000 actions',
      value: `${imported[0]!.startMs.toFixed(0)} ms`,
    },
  ];
}
