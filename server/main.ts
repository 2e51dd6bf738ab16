#!/usr/bin/env node
import { Command } from 'commander';
import { addDataCommands } from './cli/data.ts';
import { addDoctorCommand } from './cli/doctor.ts';
import { addExportCommand } from './cli/export.ts';
import { addImportCommand } from './cli/import.ts';
import { addPartyCommand } from './cli/party.ts';
import { addSendCommand } from './cli/send.ts';
import { addServeCommand } from './cli/serve.ts';
import { addTokenCommands } from './cli/token.ts';
import { StorageError } from './store/types.ts';
import { UserError } from './common/user-error.ts';

const program = new Command('tablecue')
  .description('A live rules engine and OBS overlay for actual-play tabletop shows on Twitch.')
  .version(TABLECUE_VERSION)
  .showHelpAfterError('"tablecue --help" lists the commands and their flags.');

for (const add of [
  addServeCommand,
  addTokenCommands,
  addSendCommand,
  addPartyCommand,
  addExportCommand,
  addDataCommands,
  addImportCommand,
  addDoctorCommand,
])
  add(program);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof UserError || error instanceof StorageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
