import type { Feature, Services } from '../services.ts';

export function createLook(_services: Services): Feature {
  return { routes: [] };
}
