import type { Control } from '../engine/command.ts';

export const CHAT_CONTROLS: readonly Control[] = [];
