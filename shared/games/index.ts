import type { Game } from '../engine/game.ts';

/** The only list of games. */
export const GAMES: readonly Game[] = [];
