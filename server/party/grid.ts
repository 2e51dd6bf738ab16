import { titleOf } from '../../shared/engine/phrasing.ts';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { excerpt, isBlank } from './cells.ts';
import { wordsOf, type FindColumn } from './columns.ts';
import { headsNpcs, headsOthers } from './headings.ts';
import { TABLE_LIMITS, type Cells } from './table-limits.ts';

/** What people write where the names' row meets the labels' column, if not "Name". */
const CORNER = /^(?:stats?|attributes?|skills?|)$/;

/** The rows or the columns of a spreadsheet, as it names them. */
export interface Axis {
  noun: 'row' | 'column';
  label(index: number): string;
}

/** A, B … Z, AA */
const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const ROWS: Axis = { noun: 'row', label: (index) => String(index + 1) };
const COLUMNS: Axis = { noun: 'column', label: columnLetter };

export interface Row {
  index: number;
  cells: readonly string[];
}

/** A table with a row per character. In one that was turned to make it so, `down` is the spreadsheet's columns. */
export interface Grid {
  header: Row;
  above: Row[];
  below: Row[];
  down: Axis;
  across: Axis;
  leftOut: string[];
}

export const filledOf = ({ cells }: Pick<Row, 'cells'>): string[] => cells.filter((cell) => !isBlank(cell));

/** "Row 3" */
export const placeOn = ({ noun, label }: Axis, index: number): string => `${titleOf(noun)} ${label(index)}`;

/** `Row 3 ("Total")` */
export const rowNamed = (axis: Axis, row: Row): string =>
  `${placeOn(axis, row.index)} ("${excerpt(filledOf(row)[0] ?? '')}")`;

const rowsOf = (cells: Cells): Row[] => cells.map((each, index) => ({ index, cells: each }));

const aboveHeader = (axis: Axis, rows: readonly Row[]): string[] =>
  rows
    .filter((row) => filledOf(row).length > 0)
    .map((row) => `${rowNamed(axis, row)} is ${axis === ROWS ? 'above' : 'before'} the header.`);

/** How many of these are known headers, if one is the name's. */
export function headerScore(cells: readonly string[], findColumn: FindColumn): number {
  const known = cells.flatMap((cell) => findColumn(cell) ?? []);
  return known.some(({ key }) => key === 'name') ? known.length : 0;
}

/** The best header at the top. One that has rows of its own is not outdone by a later table's. */
function bestHeader(cells: Cells, findColumn: FindColumn): { at: number; score: number } {
  let best = { at: 0, score: 0 };
  for (const [at, row] of cells.slice(0, TABLE_LIMITS.rowsAboveHeader + 1).entries()) {
    const score = headerScore(row, findColumn);
    if (score > best.score) best = { at, score };
    else if (score === 0 && best.score > 1 && filledOf({ cells: row }).length > 1) break;
  }
  return best;
}

/** Swaps rows and columns from the names' row down, if one column holds labels for the others. */
function turned(cells: Cells, findColumn: FindColumn): { top: number; cells: Cells } | undefined {
  const width = Math.max(0, ...cells.map(({ length }) => length));
  const isLabel = (cell: string | undefined): boolean => findColumn(cell ?? '') !== undefined;
  const labelsAt = Array.from({ length: Math.min(width, TABLE_LIMITS.rowsAboveHeader + 1) }, (_, index) => index).find(
    (index) => cells.some((row) => isLabel(row[index])),
  );
  if (labelsAt === undefined) return undefined;
  const full = rowsOf(cells).filter((row) => row.cells.slice(labelsAt + 1).some((cell) => !isBlank(cell)));
  const labelOf = (row: Row | undefined): string => row?.cells[labelsAt] ?? '';
  const first = full.findIndex((row) => isLabel(labelOf(row)));
  const named = full.some((row) => findColumn(labelOf(row))?.key === 'name');
  const top = full[named ? first : first - 1];
  if (!top || !(named || CORNER.test(wordsOf(labelOf(top)).join()))) return undefined;
  const cellAt = (row: number, column: number): string => {
    if (row < top.index) return '';
    return !named && row === top.index && column === labelsAt ? 'Name' : (cells[row]?.[column] ?? '');
  };
  return {
    top: top.index,
    cells: Array.from({ length: width }, (_, column) => cells.map((_, row) => cellAt(row, column))),
  };
}

/** Cuts off a table that stands beside the party's, past an empty column. */
function withoutNeighbour(grid: Grid, findColumn: FindColumn): Grid {
  const { header, below, across } = grid;
  const nameAt = header.cells.findIndex((cell) => findColumn(cell)?.key === 'name');
  const isGap = (index: number): boolean =>
    below.every(({ cells }) => isBlank(cells[index] ?? '')) &&
    (isBlank(header.cells[index] ?? '') || headsOthers(header.cells[index] ?? ''));
  const at = header.cells.findIndex(
    (cell, index) => index > nameAt && (cell === header.cells[nameAt] || headsNpcs(cell)) && isGap(index - 1),
  );
  if (at < 0) return grid;
  const cut = (row: Row): Row => ({ ...row, cells: row.cells.slice(0, at) });
  const remark = `${placeOn(across, at)} (${excerpt(header.cells[at] ?? '')}) and the ${across.noun}s after it are a second table.`;
  return { ...grid, header: cut(header), below: below.map(cut), leftOut: [...grid.leftOut, remark] };
}

/** Finds the party's table among a spreadsheet's cells, whichever way it runs. */
export function findGrid(cells: Cells, findColumn: FindColumn): Grid | Refusal {
  const upright = bestHeader(cells, findColumn);
  const other = turned(cells, findColumn);
  const sideways = bestHeader(other?.cells ?? [], findColumn);
  // By a wide margin, since a character may be called Luck.
  const isSideways = other !== undefined && sideways.score >= 2 * Math.max(1, upright.score);
  const [down, across] = isSideways ? [COLUMNS, ROWS] : [ROWS, COLUMNS];
  const rows = rowsOf(isSideways ? other.cells : cells);
  const { at, score } = isSideways ? sideways : upright;
  const header = rows[at];
  if (!header || score === 0) {
    return refuse(
      'bad-argument',
      'No column is headed "Name": put that above the characters\' names, as in the template.',
    );
  }
  const above = rows.slice(0, at);
  const leftOut = [
    ...(isSideways ? aboveHeader(ROWS, rowsOf(cells.slice(0, other.top))) : []),
    ...aboveHeader(down, above),
  ];
  return withoutNeighbour({ header, above, below: rows.slice(at + 1), down, across, leftOut }, findColumn);
}
