import type { Game } from '../engine/game.ts';
import { fortuna } from './fortuna/index.ts';

export { fortuna };

/** The only list of games. */
export const GAMES: readonly Game[] = [fortuna];
