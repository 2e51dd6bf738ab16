import { steadyOf, type Dated } from '../../../../shared/engine/log/dated.ts';
import { refuse, type Refusal } from '../../../../shared/engine/refusal.ts';
import { episodeName, type ChapterClock } from '../../../../shared/protocol/episodes.ts';
import type { Scope } from '../recap/scope.ts';
import { endOf, holdsMoment, startOf, type Episode, type Moment, type Reading } from '../records.ts';

interface Mark {
  ms: number;
  label: string;
}

/** Where things fall in one video. */
export interface Timeline {
  marks: Mark[];
  /** The video is at least this long. */
  lengthMs: number;
  /** It may end there, too. */
  ended: boolean;
}

/** Something that happened, with what OBS's clocks read. The end of an episode has no label. */
interface Point extends Reading, Dated {
  label?: string;
}

type Placed = Point & { ms: number };

/** Two readings of one clock may disagree by this much, as OBS answers a little late. */
const JITTER_MS = 2000;

const KEYS = { recording: 'recordingMs', stream: 'streamMs' } as const;

const IDS = { recording: 'recordingId', stream: 'streamId' } as const;

/** Splits points by the recording or stream that they fell in: a new one has another id, or a clock that started over. */
function takesOf(points: readonly Point[], clock: keyof typeof KEYS): Placed[][] {
  const takes: Placed[][] = [];
  let unread: Point[] = [];
  let id: number | undefined;
  for (const point of points) {
    const [ms, ownId = id] = [point[KEYS[clock]], point[IDS[clock]]];
    if (ms === undefined) {
      unread.push(point);
      continue;
    }
    const last = takes.at(-1)?.at(-1);
    const continues = last && ownId === id && ms >= last.ms - JITTER_MS;
    if (!continues) takes.push([]);
    // OBS did not answer for these, but its clock now shows which of them it was running for. It may have been paused.
    const earliest = continues ? last.ms : -Infinity;
    const inferred = unread.map((each) => ({
      ...each,
      ms: Math.max(earliest, ms - (steadyOf(point) - steadyOf(each))),
    }));
    takes.at(-1)?.push(...inferred.filter((each) => each.ms >= 0), { ...point, ms });
    [unread, id] = [[], ownId];
  }
  return takes;
}

const marksOf = (points: readonly Placed[]): Mark[] =>
  points.flatMap(({ ms, label }) => (label === undefined ? [] : [{ ms, label }]));

const clockOf = (points: readonly Point[]): ChapterClock =>
  (['recording', 'stream'] as const).find((clock) => points.some((point) => point[KEYS[clock]] !== undefined)) ??
  'episode';

function episodeTimeline(episode: Episode, moments: readonly Moment[], now: number, asked?: ChapterClock): Timeline {
  const [startedAt, endedAt] = [startOf(episode), endOf(episode)];
  const title = episodeName(episode);
  const own = moments.filter((moment) => holdsMoment(episode, moment));
  const points: Point[] = [
    { at: startedAt, label: title, ...episode.startReading },
    ...own,
    { at: endedAt ?? now, ...episode.endReading },
  ];
  const clock = asked ?? clockOf(own.length > 0 ? own : points);
  const takes = clock === 'episode' ? [] : takesOf(points, clock);
  const fullest = takes.sort((one, other) => marksOf(one).length - marksOf(other).length).at(-1);
  const placed = fullest ?? points.map((point) => ({ ...point, ms: steadyOf(point) - startedAt }));
  const marks = marksOf(placed);
  // Where the recording began after the episode did, it still opens with the episode's name.
  if (marks[0]?.label !== title) marks.unshift({ ms: 0, label: title });
  const last = placed.at(-1);
  return { marks, lengthMs: last?.ms ?? 0, ended: endedAt !== undefined && last?.label === undefined };
}

/** With no episodes to go by: the latest recording or stream, else everything since the campaign's first action. */
function looseTimeline(moments: readonly Moment[], firstAt: number, asked?: ChapterClock): Timeline {
  const clock = asked ?? clockOf(moments);
  const latest = clock === 'episode' ? undefined : takesOf(moments, clock).at(-1);
  const marks = marksOf(latest ?? moments.map((moment) => ({ ...moment, ms: steadyOf(moment) - firstAt })));
  return { marks, lengthMs: marks.at(-1)?.ms ?? 0, ended: false };
}

/** Places the scope's moments in its video. A campaign's episodes are laid end to end. Times are steady ones. */
export function timelineOf(
  { episode, episodes }: Pick<Scope, 'episode' | 'episodes'>,
  moments: readonly Moment[],
  { clock, firstAt = Infinity, now }: { clock?: ChapterClock; firstAt?: number; now: number },
): Timeline | Refusal {
  const chosen = episode ? [episode] : episodes;
  const readings = [...moments, ...chosen.flatMap(({ startReading, endReading }) => [startReading, endReading])];
  if (clock && clock !== 'episode' && readings.every((reading) => reading?.[KEYS[clock]] === undefined)) {
    return refuse('against-rules', `OBS reported no ${clock} time here: count from the episode's start instead.`);
  }
  if (chosen.length === 0)
    return looseTimeline(moments, Math.min(firstAt, moments[0] ? steadyOf(moments[0]) : now), clock);
  const whole: Timeline = { marks: [], lengthMs: 0, ended: false };
  for (const each of chosen) {
    const { marks, lengthMs, ended } = episodeTimeline(each, moments, now, clock);
    whole.marks.push(...marks.map(({ ms, label }) => ({ ms: whole.lengthMs + ms, label })));
    whole.lengthMs += lengthMs;
    whole.ended = ended;
  }
  return whole;
}
