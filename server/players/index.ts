import type { Feature, Services } from '../services.ts';

export function createPlayers(_services: Services): Feature {
  return { routes: [] };
}
