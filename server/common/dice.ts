import { randomInt } from 'node:crypto';
import type { Dice } from '../../shared/engine/commands/command.ts';

/** `pick` gives a whole number from `min` up to, but not including, `max`. */
export const diceFrom =
  (pick: (min: number, max: number) => number): Dice =>
  (sides) =>
    pick(1, sides + 1);

export const cryptoDice: Dice = diceFrom(randomInt);
