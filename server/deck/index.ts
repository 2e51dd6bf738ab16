import type { Action } from '../../shared/views/desk.ts';
import type { Feature, Services } from '../services.ts';

export function createDeck(_services: Services, _actions: () => Action[]): Feature {
  return { routes: [] };
}
