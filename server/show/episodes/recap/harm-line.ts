import type { HarmLine } from '../../../../shared/protocol/episodes.ts';

type Points = HarmLine['points'];

/** A harm line keeps the lowest, highest and last level within each of this many columns. */
const COLUMNS = 100;
/** While a line still grows, it is thinned to finer columns each time that it gets this long. */
const MOST_POINTS = 1000;
const FINE_COLUMNS = 2 * COLUMNS;

export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

/** Keeps the first point, and each column's lowest, highest and last. */
function thinned(all: Points, columnWidth: number): Points {
  const kept = all.slice(0, 1);
  let column: Points = [];
  function closeColumn(): void {
    const lowest = column.reduce((one, other) => (other[1] < one[1] ? other : one));
    const highest = column.reduce((one, other) => (other[1] > one[1] ? other : one));
    for (const point of column) {
      const stays = point === lowest || point === highest || point === column.at(-1);
      if (stays && point[1] !== kept.at(-1)?.[1]) kept.push(point);
    }
    column = [];
  }
  for (const point of all) {
    const [first] = column;
    if (first && Math.floor(first[0] / columnWidth) !== Math.floor(point[0] / columnWidth)) closeColumn();
    column.push(point);
  }
  if (column.length > 0) closeColumn();
  return kept;
}

/** Adds to a line whose `x` is in any unit, since its end is not known yet. */
export function plot(points: Points, x: number, level: number): Points {
  if (points.at(-1)?.[1] !== level) points.push([x, level]);
  return points.length < MOST_POINTS ? points : thinned(points, (x + 1) / FINE_COLUMNS);
}

/** The line as it is drawn, with `x` from 0 to 1. */
export function fitted(line: HarmLine, span: number): HarmLine {
  const share = (x: number): number => rounded(Math.min(1, x / (span || 1)));
  return {
    ...line,
    points: thinned(line.points, (span + 1) / COLUMNS).map(([x, level]) => [share(x), level]),
    deaths: line.deaths.map(share),
    until: share(line.until),
  };
}
