import type { Feature, Services } from '../services.ts';
import { createPortraits } from './portraits.ts';

export function createParty(services: Services): Feature {
  return { routes: createPortraits(services).routes };
}
