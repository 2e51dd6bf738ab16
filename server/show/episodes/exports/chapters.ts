import { shorten } from '../../../../shared/engine/text/phrasing.ts';
import { cleanText } from '../../../../shared/engine/text/words.ts';
import { timecode } from '../../../../shared/protocol/episodes.ts';
import type { Timeline } from './timeline.ts';

// YouTube ignores a list unless it starts at 0:00 and has three chapters, each of ten seconds or more.
const MIN_CHAPTERS = 3;
const MIN_SECONDS = 10;
/** A video's description takes 5,000 bytes, and needs room for other things. */
const MAX_BYTES = 4000;
const TITLE_LENGTH = 100;

interface Chapter {
  second: number;
  labels: string[];
}

/** Descriptions may hold no angle brackets, and a second time on a line would read as another chapter. */
const titleOf = (labels: readonly string[]): string =>
  shorten(cleanText([...new Set(labels)].join(' · ')), TITLE_LENGTH)
    .replaceAll('<', '‹')
    .replaceAll('>', '›')
    .replace(/(?<=\d):(?=\d)/g, '.');

/** A mark too close behind a chapter joins it, and one too close to the end moves back. */
function merge({ marks, lengthMs, ended }: Timeline, gap: number): Chapter[] {
  const lastStart = ended ? Math.floor(lengthMs / 1000) - MIN_SECONDS : Infinity;
  let current: Chapter = { second: 0, labels: [] };
  const chapters = [current];
  for (const { ms, label } of [...marks].sort((one, other) => one.ms - other.ms)) {
    const second = Math.min(Math.floor(ms / 1000), lastStart);
    if (second - current.second >= gap) chapters.push((current = { second, labels: [] }));
    current.labels.push(label);
  }
  return chapters.map(({ second, labels }) => ({ second, labels: labels.length > 0 ? labels : ['Start'] }));
}

/** Halves the longest chapter until there are enough. */
function fill(chapters: Chapter[], lengthMs: number): Chapter[] {
  if (chapters.length >= MIN_CHAPTERS) return chapters;
  const spans = chapters.map(({ second }, index) => (chapters[index + 1]?.second ?? lengthMs / 1000) - second);
  const longest = Math.max(...spans);
  const index = longest >= 2 * MIN_SECONDS ? spans.indexOf(longest) : chapters.length - 1;
  const second = (chapters[index]?.second ?? 0) + Math.max(MIN_SECONDS, Math.floor(longest / 2));
  chapters.splice(index + 1, 0, { second, labels: [] });
  return fill(chapters, lengthMs);
}

export function chaptersText(timeline: Timeline, gap: number = MIN_SECONDS): string {
  const chapters = fill(merge(timeline, gap), timeline.lengthMs);
  // Every line takes several bytes, so a list this long need not be written out to be found too long.
  if (chapters.length > MAX_BYTES / 4) return chaptersText(timeline, gap * 2);
  const text = chapters
    .map(({ second, labels }, index) => `${timecode(second * 1000)} ${titleOf(labels) || `Part ${index + 1}`}\n`)
    .join('');
  return Buffer.byteLength(text) <= MAX_BYTES ? text : chaptersText(timeline, gap * 2);
}
