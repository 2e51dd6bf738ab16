import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Episode, Moment } from '../../../../../server/show/episodes/records.ts';
import { chaptersText } from '../../../../../server/show/episodes/exports/chapters.ts';
import { timelineOf } from '../../../../../server/show/episodes/exports/timeline.ts';
import type { ChapterClock } from '../../../../../shared/protocol/episodes.ts';

const START = 1_000_000_000;
const ms = (seconds?: number) => (seconds === undefined ? undefined : seconds * 1000);

const moment = (label: string, second: number, recording?: number, stream?: number): Moment => ({
  id: label,
  label,
  kind: 'mark',
  tone: 'neutral',
  at: START + second * 1000,
  recordingMs: ms(recording),
  streamMs: ms(stream),
  results: {},
});

const episode = (number: number, from: number, to: number, more: Partial<Episode> = {}): Episode => ({
  number,
  title: '',
  startedAt: START + from * 1000,
  endedAt: START + to * 1000,
  afterEntry: 0,
  lastEntry: 0,
  ...more,
});

function chapters(episodes: Episode[], moments: Moment[], clock?: ChapterClock) {
  const timeline = timelineOf({ episodes }, moments, { clock, firstAt: START, now: START + 86_400_000 });
  return 'refused' in timeline ? timeline.message : chaptersText(timeline).trimEnd().split('\n').join(' | ');
}

describe('chapters', () => {
  const hour = [episode(1, 0, 4000)];
  test.each<[string, Episode[], Moment[], string]>([
    ['count from the episode', hour, [moment('A', 75), moment('B', 3725)], '0:00 Episode 1 | 1:15 A | 1:02:05 B'],
    [
      'merge within ten seconds',
      hour,
      [moment('A', 9), moment('B', 60), moment('C', 69), moment('D', 70)],
      '0:00 Episode 1 · A | 1:00 B · C | 1:10 D',
    ],
    ['are filled up to three', [episode(1, 0, 600)], [moment('A', 100)], '0:00 Episode 1 | 1:40 A | 5:50 Part 3'],
    ['are three with nothing to go by', [], [], '0:00 Start | 0:10 Part 2 | 0:20 Part 3'],
    [
      'leave the last one ten seconds',
      [episode(1, 0, 120)],
      [moment('A', 30), moment('B', 118)],
      '0:00 Episode 1 | 0:30 A | 1:50 B',
    ],
    [
      'prefer the recording, which began before the episode',
      [episode(1, 0, 600, { startReading: { recordingMs: 300_000 } })],
      [moment('A', 60, 360, 900)],
      '0:00 Start | 5:00 Episode 1 | 6:00 A',
    ],
    [
      'fall back on the stream',
      hour,
      [moment('A', 60, undefined, 90), moment('B', 120, undefined, 150)],
      '0:00 Start | 0:30 Episode 1 | 1:30 A | 2:30 B',
    ],
    [
      'leave out what was not recorded, and place what OBS missed',
      hour,
      [moment('Before', 50), moment('A', 160, 60), moment('Missed', 200), moment('B', 300, 200), moment('After', 900)],
      '0:00 Episode 1 | 1:00 A | 1:40 Missed | 3:20 B',
    ],
    [
      'follow the fullest of two recordings',
      hour,
      [moment('A', 100, 100), moment('B', 200, 200), moment('C', 900, 30)],
      '0:00 Episode 1 | 1:40 A | 3:20 B',
    ],
    [
      'tell two recordings apart even where the second has run for longer',
      hour,
      [
        moment('A', 100, 100),
        ...[moment('B', 900, 300), moment('C', 1000, 400)].map((each) => ({ ...each, recordingId: 7 })),
      ],
      '0:00 Episode 1 | 5:00 B | 6:40 C',
    ],
    [
      'keep what OBS missed before a long pause',
      hour,
      [moment('A', 60, 60), moment('Missed', 90), moment('B', 1000, 200)],
      '0:00 Episode 1 | 1:00 A · Missed | 3:20 B',
    ],
    [
      'lay episodes end to end',
      [episode(1, 0, 600), episode(2, 9000, 9600)],
      [moment('A', 60), moment('Between', 5000), moment('B', 9060)],
      '0:00 Episode 1 | 1:00 A | 10:00 Episode 2 | 11:00 B',
    ],
    [
      'follow the latest recording when there are no episodes',
      [],
      [moment('A', 10, 500), moment('B', 20, 510), moment('C', 30, 520), moment('D', 9000, 40), moment('E', 9050, 90)],
      '0:00 Start | 0:40 D | 1:30 E',
    ],
    [
      'hold nothing that YouTube refuses or takes for a time',
      hour,
      [moment('<b>', 20), moment('At 12:30', 40)],
      '0:00 Episode 1 | 0:20 ‹b› | 0:40 At 12.30',
    ],
  ])('%s', (_name, episodes, moments, expected) => expect(chapters(episodes, moments)).toBe(expected));

  test('count from the clock that was asked for, if OBS ever read it', () => {
    const moments = [moment('A', 60, 20), moment('B', 120, 80)];
    expect(chapters(hour, moments, 'episode')).toBe('0:00 Episode 1 | 1:00 A | 2:00 B');
    expect(chapters(hour, moments, 'stream')).toMatch(/no stream time/);
  });

  test("always obey YouTube's rules", () => {
    const mark = fc.record({ ms: fc.oneof(fc.nat(60_000), fc.nat(20_000_000)), label: fc.string({ unit: 'binary' }) });
    const marks = fc.oneof(fc.array(mark, { maxLength: 3 }), fc.array(mark, { maxLength: 400, size: 'max' }));
    fc.assert(
      fc.property(marks, fc.nat(40_000), fc.boolean(), (list, tail, ended) => {
        const lengthMs = Math.max(0, ...list.map((each) => each.ms)) + tail;
        const text = chaptersText({ marks: list, lengthMs, ended });
        const seconds = text
          .trimEnd()
          .split('\n')
          .map((line) => /^([\d:]+) [^<>]+$/.exec(line)![1]!.split(':'))
          .map((parts) => parts.reduce((sum, part) => sum * 60 + Number(part), 0));
        expect(text).toMatch(/^0:00 /);
        expect(seconds.length).toBeGreaterThanOrEqual(3);
        expect(seconds.slice(1).filter((second, index) => second - seconds[index]! < 10)).toEqual([]);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(4000);
        const lastLength = lengthMs / 1000 - seconds.at(-1)!;
        expect(ended && lengthMs >= 40_000 ? lastLength : 10).toBeGreaterThanOrEqual(10);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});
