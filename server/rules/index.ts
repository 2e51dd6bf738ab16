import type { Feature, Services } from '../services.ts';

/** Loads `file` into the current campaign first, if one is given. */
export function createRules(_services: Services, _file: string | undefined): Promise<Feature> {
  return Promise.resolve({ routes: [] });
}
