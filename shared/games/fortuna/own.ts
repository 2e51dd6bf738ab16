import { definersFor, type Definers } from '../../engine/command.ts';

/** The built-in rules keep nothing of their own: all they need is on the characters and in the prompts. */
export const { defineGmCommand, defineMove }: Definers<unknown, never> = definersFor();
