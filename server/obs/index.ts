import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { Action } from '../../shared/views/desk.ts';
import type { Feature, Services } from '../services.ts';

/** Every call answers within a few seconds and never rejects, whatever OBS does. */
export interface Obs extends Feature {
  /** Milliseconds into the stream and the recording; each is missing unless it is running. */
  clocks(): Promise<{ streamMs?: number; recordingMs?: number }>;
  /** The saved file's path, once OBS says that it is written. */
  saveReplay(): Promise<string | Refusal>;
  addChapter(name: string): Promise<Refusal | undefined>;
}

export function createObs(_services: Services, _actions: () => Action[]): Obs {
  const absent = Promise.resolve(refuse('forbidden', 'OBS is not connected.'));
  return { routes: [], clocks: () => Promise.resolve({}), saveReplay: () => absent, addChapter: () => absent };
}
