import type { Move } from '../../../engine/commands/command.ts';
import type { PromptKind } from '../../../engine/game.ts';
import { act } from './act.ts';
import { consequencePrompt } from './consequence.ts';
import { defend, defendPrompt } from './defend.ts';
import { restore, restorePrompt } from './restore.ts';
import { strife } from './strife.ts';

export const BUILT_IN_MOVES: readonly Move<unknown, never>[] = [defend, strife, act, restore];

export const BUILT_IN_PROMPTS: readonly PromptKind<unknown, never>[] = [defendPrompt, consequencePrompt, restorePrompt];
