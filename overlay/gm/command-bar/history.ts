import { recall, remember } from '../../common/memory.ts';

const LINES_KEPT = 100;

/** Newest first. */
export const pastLines = (): string[] => (recall('history') ?? '').split('\n').filter(Boolean);

export const keepLine = (line: string): void =>
  remember('history', [...new Set([line, ...pastLines()])].slice(0, LINES_KEPT).join('\n'));
