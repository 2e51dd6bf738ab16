import type { Game } from '../engine/game.ts';
import { astroInferno } from './astro-inferno/index.ts';
import { fortuna } from './fortuna/index.ts';

export { astroInferno, fortuna };

/** The only list of games. */
export const GAMES: readonly Game[] = [fortuna, astroInferno];
