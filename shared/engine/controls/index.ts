import type { Control } from '../commands/command.ts';
import { CHAT_CONTROLS } from './chat.ts';
import { EPISODE_CONTROLS } from './episodes.ts';
import { KEY_CONTROLS } from './keys.ts';
import { TABLE_CONTROLS } from './table.ts';

export const CONTROLS: readonly Control[] = [...TABLE_CONTROLS, ...KEY_CONTROLS, ...CHAT_CONTROLS, ...EPISODE_CONTROLS];
