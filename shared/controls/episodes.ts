import type { Control } from '../engine/command.ts';

export const EPISODE_CONTROLS: readonly Control[] = [];
