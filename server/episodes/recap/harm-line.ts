import type { HarmLine } from '../../../shared/views/episodes.ts';

type Points = HarmLine['points'];

/** A harm line keeps the lowest, highest and last level within each of this many columns. */
const COLUMNS = 100;
/** While a line still grows, it is thinned to finer columns each time that it gets this long. */
const MOST_POINTS = 2000;
const FINE_COLUMNS = 4 * COLUMNS;

export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

function thinned(all: Points, columnOf: (x: number) => number): Points {
  const points: Points = [];
  for (const point of all) {
    if (points.at(-1)?.[1] === point[1]) continue;
    points.push(point);
    const crowd = points.slice(-4);
    if (crowd.length < 4 || crowd.some(([x]) => columnOf(x) !== columnOf(point[0]))) continue;
    const levels = crowd.map(([, level]) => level);
    const extremes = [levels.indexOf(Math.min(...levels)), levels.indexOf(Math.max(...levels))];
    const spare = [1, 2, 0].find((index) => !extremes.includes(index)) ?? 0;
    points.splice(spare - crowd.length, 1);
  }
  return points;
}

/** Adds to a line whose `x` is in any unit, since its end is not known yet. */
export function plot(points: Points, x: number, level: number): Points {
  if (points.at(-1)?.[1] !== level) points.push([x, level]);
  return points.length < MOST_POINTS ? points : thinned(points, (each) => Math.floor((each / (x + 1)) * FINE_COLUMNS));
}

/** The line as it is drawn, with `x` from 0 to 1. */
export function fitted(line: HarmLine, span: number): HarmLine {
  const share = (x: number): number => rounded(Math.min(1, x / (span || 1)));
  const points: Points = line.points.map(([x, level]) => [share(x), level]);
  return {
    ...line,
    points: thinned(points, (x) => Math.floor(x * COLUMNS)),
    deaths: line.deaths.map(share),
    until: share(line.until),
  };
}
