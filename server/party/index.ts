import type { Feature, Services } from '../services.ts';

export function createParty(_services: Services): Feature {
  return { routes: [] };
}
