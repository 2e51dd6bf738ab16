import type { CommandInfo } from './command.ts';
import type { Param } from './params.ts';

function placeholder(name: string, { style, usage, optional }: Param<unknown>): string {
  const typed = {
    positional: usage,
    pairs: usage,
    keyed: `${name}=${usage}`,
    keyword: usage ? `${name}[=${usage}]` : name,
  };
  return optional ? `[${typed[style]}]` : typed[style];
}

/** `!harm NAME LEVEL ["label"]` */
export const usageOf = ({ name, params, usage }: CommandInfo): string =>
  usage ?? [`!${name}`, ...Object.entries(params).map(([key, param]) => placeholder(key, param))].join(' ');
