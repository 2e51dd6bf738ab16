import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

const DEFAULT_PORT = 4747;

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder that everything is stored in')
    .default(envPaths('tablecue', { suffix: '' }).data)
    .argParser((folder) => resolve(folder));

export const portOption = (): Option =>
  new Option('--port <n>', 'the port that OBS and the panel use').default(DEFAULT_PORT).argParser((text) => {
    if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
      throw new InvalidArgumentError('Use a whole number up to 65535.');
    return Number(text);
  });
