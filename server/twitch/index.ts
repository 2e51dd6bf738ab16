import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { RollView } from '../../shared/views/card.ts';
import type { Feature, Services } from '../services.ts';

export interface Twitch extends Feature {
  /** The viewers' latest rolls, newest first. */
  viewerRolls(): RollView[];
  /** Writes the viewers' rolls that are still waiting to be stored. */
  flush(): void;
  placeMarker(description: string): Promise<Refusal | undefined>;
}

export function createTwitch(_services: Services, _options: { channel?: string }): Twitch {
  return {
    routes: [],
    viewerRolls: () => [],
    flush() {},
    placeMarker: () => Promise.resolve(refuse('forbidden', 'Nobody is signed in to Twitch.')),
  };
}
