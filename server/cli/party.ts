import type { Command } from 'commander';

export function addPartyCommand(_program: Command): void {}
