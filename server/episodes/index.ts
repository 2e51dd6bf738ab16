import type { Refusal } from '../../shared/engine/refusal.ts';
import type { Feature, Services } from '../services.ts';

/** What a moment can be marked on. */
export interface Recorders {
  clocks(): Promise<{ streamMs?: number; recordingMs?: number }>;
  saveReplay(): Promise<string | Refusal>;
  addChapter(name: string): Promise<Refusal | undefined>;
  placeMarker(description: string): Promise<Refusal | undefined>;
}

export function createEpisodes(_services: Services, _recorders: Recorders, _flushViewerRolls: () => void): Feature {
  return { routes: [] };
}
