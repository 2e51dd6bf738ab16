import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { backUp, copyWhole, healthOfFile, restore } from '../backups/files.ts';
import { faultOf } from '../store/database.ts';
import { databaseFile } from '../store/folder.ts';
import { unusable } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import type { ServerOptions } from './client.ts';
import { dataOption } from './options.ts';

async function backUpNow(file: string | undefined, { data }: ServerOptions): Promise<void> {
  if (!existsSync(databaseFile(data)))
    throw new UserError(`Nothing is stored in ${data}: name your folder with --data.`);
  const health = healthOfFile(databaseFile(data));
  if (health !== 'sound') throw unusable(data, health);
  if (file === undefined) return console.log(`Backed up to ${await backUp(data, Date.now(), 'manual')}.`);
  const target = resolve(file);
  if (existsSync(target)) throw new UserError(`${target} already exists: name a new file.`);
  if (!existsSync(resolve(target, '..')))
    throw new UserError(`There is no folder ${resolve(target, '..')}: make it first.`);
  await copyWhole(databaseFile(data), target).catch((error: unknown) => {
    const cause = faultOf(error) === 'full' ? 'its disk is full' : 'nothing can be written there';
    throw new UserError(`${target} was not saved, because ${cause}: choose another place.`);
  });
  console.log(`Backed up to ${target}.`);
}

async function restoreNow(file: string | undefined, { data }: ServerOptions): Promise<void> {
  const { from, keptAs } = await restore(data, file && resolve(file), Date.now());
  console.log(`Restored ${from}.${keptAs ? ` What was there before is kept as ${keptAs}.` : ''}`);
}

export function addDataCommands(program: Command): void {
  program
    .command('backup [file]')
    .description('copy every campaign to one file, even during a show')
    .addOption(dataOption())
    .action(backUpNow);
  program
    .command('restore [file]')
    .description('go back to a backup, by default the latest; what it replaces is kept')
    .addOption(dataOption())
    .action(restoreNow);
}
