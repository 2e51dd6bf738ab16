import type { Die, Step } from '../../views/card.ts';
import type { Dice } from '../command.ts';
import { refuse, type Refusal } from '../refusal.ts';
import type { Word } from '../words.ts';

export interface FreeRoll {
  /** The formula as it was understood. */
  formula: string;
  /** The words after the formula. */
  label: string;
  dice: Die[];
  steps: Step[];
  total: number;
}

/** Rolls what follows `!roll`. With `faces`, those real dice are used, and must be exactly the ones needed. */
export function rollFreely(_words: readonly Word[], _dice: Dice, _faces?: readonly number[]): FreeRoll | Refusal {
  return refuse('unknown-command', 'Free rolls are not available.');
}
