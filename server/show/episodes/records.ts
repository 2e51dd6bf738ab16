import * as z from 'zod';
import { steadyOf, type Dated } from '../../../shared/engine/log/dated.ts';
import type { EpisodeView, RecapMoment } from '../../../shared/protocol/episodes.ts';

const readingSchema = z
  .object({
    streamMs: z.number(),
    recordingMs: z.number(),
    /** Each tells one stream or recording from the next, if Tablecue saw it start. */
    streamId: z.number(),
    recordingId: z.number(),
  })
  .partial();

/** OBS's clocks at one instant. Each is missing unless that output was running. */
export type Reading = z.infer<typeof readingSchema>;

/** All of it is missing while the episode runs. */
export const endSchema = z
  .object({ endedAt: z.number(), steadyEnd: z.number(), lastEntry: z.number(), endReading: readingSchema })
  .partial();

export const episodeSchema = endSchema.extend({
  number: z.int().positive(),
  title: z.string(),
  startedAt: z.number(),
  steadyStart: z.number().optional(),
  /** It holds the log's entries after this one, up to and with `lastEntry`. Times could tie. */
  afterEntry: z.number(),
  startReading: readingSchema.optional(),
  /** The end that was set aside, so that the GM can go back to it. */
  otherEnd: endSchema.optional(),
});

export type Episode = z.infer<typeof episodeSchema>;

const resultSchema = z.object({ state: z.enum(['waiting', 'done', 'failed']), detail: z.string().optional() });

export const momentSchema = readingSchema.extend({
  id: z.string(),
  at: z.number(),
  steadyAt: z.number().optional(),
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

/** In steady time, as is `endOf`. */
export const startOf = ({ steadyStart, startedAt }: Episode): number => steadyStart ?? startedAt;
export const endOf = ({ steadyEnd, endedAt }: z.infer<typeof endSchema> = {}): number | undefined =>
  steadyEnd ?? endedAt;

export const timeInto = (episode: Episode, when: Dated): number => steadyOf(when) - startOf(episode);

export const holdsTime = (episode: Episode, when: Dated): boolean =>
  timeInto(episode, when) >= 0 && steadyOf(when) <= (endOf(episode) ?? Infinity);

export const holdsMoment = (episode: Episode, moment: Moment): boolean =>
  moment.action === undefined ? holdsTime(episode, moment) : holdsEntry(episode, moment.action);

export function episodeView(episode: Episode): EpisodeView {
  const { number, title, startedAt, endedAt, otherEnd } = episode;
  const [lengthMs, otherLengthMs] = [endOf(episode), endOf(otherEnd)].map((end) => end && end - startOf(episode));
  return { number, title, startedAt, endedAt, lengthMs, otherLengthMs };
}

export function recapMoment(moment: Moment, episodes: readonly Episode[]): RecapMoment {
  const { label, kind, tone, at } = moment;
  const episode = episodes.find((each) => holdsMoment(each, moment));
  return { label, kind, tone, at, episode: episode?.number, elapsedMs: episode && timeInto(episode, moment) };
}
