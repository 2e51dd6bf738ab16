import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { MomentPreferences } from '../../shared/views/episodes.ts';
import type { Services } from '../services.ts';
import type { Preference } from '../store/types.ts';
import type { Episode, Moment, Reading } from './records.ts';
import type { Shelf } from './shelf.ts';

/** What a moment can be marked on. */
export interface Recorders {
  clocks(): Promise<Reading>;
  saveReplay(): Promise<string | Refusal>;
  addChapter(name: string): Promise<Refusal | undefined>;
  placeMarker(description: string): Promise<Refusal | undefined>;
}

/** What the files of this folder share. */
export interface Context extends Pick<Services, 'table' | 'storage' | 'clock' | 'logger'> {
  recorders: Recorders;
  flushViewerRolls(): void;
  episodes: Shelf<Episode>;
  moments: Shelf<Moment>;
  preferences: Preference<MomentPreferences>;
  /** Runs work that nobody waits for, after the command in hand has been answered, unless the server has closed. */
  later(doing: string, work: () => void | Promise<void>): void;
}

/** Oldest first. */
export const episodesOf = ({ episodes }: Context, campaign: number): Episode[] =>
  [...episodes.newestFirst(campaign)].reverse();

/** Makes one change to the current campaign's episodes or moments, unless this is a rehearsal. */
export function storing<Result>({ table }: Context, change: (campaign: number) => Result | Refusal): Result | Refusal {
  const { rehearsing, campaign } = table.snapshot();
  if (rehearsing) {
    return refuse('against-rules', 'A rehearsal keeps no episodes or moments: end it first with !rehearsal end.');
  }
  return change(campaign.id);
}
