import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { isRefusal } from '../../shared/engine/refusal.ts';
import { isFile } from '../backups/files.ts';
import { importedMessage, MOST_CAMPAIGN_BYTES } from '../campaign-file/index.ts';
import { openStore } from '../store/store.ts';
import { UserError } from '../user-error.ts';
import { addServerOptions, callServer, printReply, runningUrl, type ServerOptions } from './client.ts';

async function importFile(file: string, options: ServerOptions): Promise<void> {
  if (!isFile(file)) throw new UserError(`There is no file ${resolve(file)}: check its name.`);
  if (statSync(file).size > MOST_CAMPAIGN_BYTES) {
    throw new UserError(
      `A campaign file may be at most ${MOST_CAMPAIGN_BYTES / 2 ** 20} MB: move this one with backup and restore.`,
    );
  }
  const bytes = readFileSync(file);
  if (runningUrl(options)) return printReply(await callServer(options, 'POST', '/api/v1/import', bytes));
  const { importCampaign } = await import('../campaign-file/read.ts');
  const store = openStore(options.data);
  try {
    const campaign = importCampaign(store, bytes);
    if (isRefusal(campaign)) throw new UserError(campaign.message);
    console.log(importedMessage(campaign.name));
  } finally {
    store.close();
  }
}

export function addImportCommand(program: Command): void {
  addServerOptions(program.command('import <file>'))
    .description('add a campaign.json as a new campaign')
    .action(importFile);
}
