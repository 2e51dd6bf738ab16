import * as z from 'zod';
import type { EpisodeView, RecapMoment } from '../../shared/views/episodes.ts';

const readingSchema = z.object({ streamMs: z.number().optional(), recordingMs: z.number().optional() });

/** OBS's clocks at one instant. Each is missing unless that output was running. */
export type Reading = z.infer<typeof readingSchema>;

export const episodeSchema = z.object({
  number: z.int().positive(),
  title: z.string(),
  startedAt: z.number(),
  endedAt: z.number().optional(),
  /** It holds the log's entries after the one, up to and with the other. Times could tie, or be wound back. */
  afterEntry: z.number(),
  lastEntry: z.number().optional(),
  startReading: readingSchema.optional(),
  endReading: readingSchema.optional(),
});

export type Episode = z.infer<typeof episodeSchema>;

const resultSchema = z.object({ state: z.enum(['waiting', 'done', 'failed']), detail: z.string().optional() });

export const momentSchema = readingSchema.extend({
  id: z.string(),
  at: z.number(),
  label: z.string(),
  kind: z.enum(['death', 'game', 'mark']),
  tone: z.enum(['good', 'mixed', 'bad', 'neutral']),
  /** The log entry that caused it. The GM's own marks have none. */
  action: z.number().optional(),
  undone: z.boolean().optional(),
  results: z.object({ replay: resultSchema, chapter: resultSchema, marker: resultSchema }).partial(),
});

export type Moment = z.infer<typeof momentSchema>;

export const holdsEntry = (episode: Episode, number: number): boolean =>
  number > episode.afterEntry && number <= (episode.lastEntry ?? Infinity);

export const holdsTime = (episode: Episode, at: number): boolean =>
  at >= episode.startedAt && at <= (episode.endedAt ?? Infinity);

export const holdsMoment = (episode: Episode, { action, at }: Moment): boolean =>
  action === undefined ? holdsTime(episode, at) : holdsEntry(episode, action);

export const episodeView = ({ number, title, startedAt, endedAt }: Episode): EpisodeView => ({
  number,
  title,
  startedAt,
  endedAt,
});

export function recapMoment(moment: Moment, episodes: readonly Episode[]): RecapMoment {
  const { label, kind, tone, at } = moment;
  const episode = episodes.find((each) => holdsMoment(each, moment));
  return { label, kind, tone, at, episode: episode?.number, elapsedMs: episode && at - episode.startedAt };
}
