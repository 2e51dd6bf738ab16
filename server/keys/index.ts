import type { Action } from '../../shared/views/desk.ts';
import type { Feature, Services } from '../services.ts';

export interface Keys extends Feature {
  /** Everything that `!press` takes, in any game, macros included. */
  actions(): Action[];
}

export function createKeys(_services: Services): Keys {
  return { routes: [], actions: () => [] };
}
