import { titleOf } from '../../../shared/engine/text/phrasing.ts';
import { refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { excerpt, fitsSheet, isBlank } from './cells.ts';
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

export const filledOf = ({ cells }: Row): string[] => cells.filter((cell) => !isBlank(cell));

export const hasNumber = ({ cells }: Row): boolean => cells.some((cell) => fitsSheet(cell.trim()));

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
function bestHeader(rows: readonly Row[], findColumn: FindColumn): Row | undefined {
  let best: { row?: Row; score: number } = { score: 0 };
  for (const row of rows.slice(0, TABLE_LIMITS.rowsAboveHeader + 1)) {
    const score = headerScore(row.cells, findColumn);
    if (score > best.score) best = { row, score };
    else if (score === 0 && best.score > 1 && filledOf(row).length > 1) break;
  }
  return best.row;
}

function uprightGrid(cells: Cells, findColumn: FindColumn): Grid | undefined {
  const rows = rowsOf(cells);
  const header = bestHeader(rows, findColumn);
  if (!header) return undefined;
  const above = rows.slice(0, header.index);
  return {
    header,
    above,
    below: rows.slice(header.index + 1),
    down: ROWS,
    across: COLUMNS,
    leftOut: aboveHeader(ROWS, above),
  };
}

/** The same cells with rows and columns swapped, if one column could hold labels for the others. */
function turnedGrid(cells: Cells, upright: Grid | undefined, findColumn: FindColumn): Grid | undefined {
  const isLabel = (cell: string = ''): boolean => findColumn(cell) !== undefined;
  const isName = (cell: string = ''): boolean => findColumn(cell)?.key === 'name';
  const indexes = Array.from({ length: Math.max(0, ...cells.map(({ length }) => length)) }, (_, index) => index);
  const labelsAt =
    upright?.header.cells.findIndex(isName) ??
    indexes.slice(0, TABLE_LIMITS.rowsAboveHeader + 1).find((index) => cells.some((row) => isLabel(row[index])));
  if (labelsAt === undefined) return undefined;

  const full = rowsOf(cells).filter((row) => row.cells.some((cell, index) => index !== labelsAt && !isBlank(cell)));
  const first = full.findIndex((row) => isLabel(row.cells[labelsAt]));
  const named = full.find((row) => isName(row.cells[labelsAt]));
  const top = full[named ? first : first - 1];
  if (!top || !(named || CORNER.test(wordsOf(top.cells[labelsAt] ?? '').join()))) return undefined;
  const turn = (index: number): Row => ({
    index,
    cells: cells.map((row, at) => (at < top.index ? '' : (row[index] ?? ''))),
  });
  const labels = turn(labelsAt);
  const header = named ? labels : { ...labels, cells: labels.cells.with(top.index, 'Name') };
  // To the left of the labels, people put headings for them: a character there has a name and a number.
  const isCharacter = (row: Row): boolean => !isBlank(row.cells[(named ?? top).index] ?? '') && hasNumber(row);
  const others = indexes.filter((index) => index !== labelsAt).map(turn);
  const above = others.filter((row) => row.index < labelsAt && !isCharacter(row));
  const leftOut = [...aboveHeader(ROWS, rowsOf(cells.slice(0, top.index))), ...aboveHeader(COLUMNS, above)];
  return { header, above, below: others.filter((row) => !above.includes(row)), down: COLUMNS, across: ROWS, leftOut };
}

/** Cuts off a table that stands beside the party's, past an empty column. */
function withoutNeighbour(grid: Grid, findColumn: FindColumn): Grid {
  const { header, below, across } = grid;
  const nameAt = header.cells.findIndex((cell) => findColumn(cell)?.key === 'name');
  const isEmpty = (index: number): boolean => below.every(({ cells }) => isBlank(cells[index] ?? ''));
  const at = header.cells.findIndex((cell, index) => {
    const before = header.cells[index - 1] ?? '';
    if (index <= nameAt || !isEmpty(index - 1)) return false;
    return cell === header.cells[nameAt] ? isBlank(before) || headsOthers(before) : isBlank(before) && headsNpcs(cell);
  });
  if (at < 0) return grid;
  const cut = (row: Row): Row => ({ ...row, cells: row.cells.slice(0, at) });
  const remark = `${placeOn(across, at)} (${excerpt(header.cells[at] ?? '')}) and the ${across.noun}s after it are a second table.`;
  return { ...grid, header: cut(header), below: below.map(cut), leftOut: [...grid.leftOut, remark] };
}

/** Finds the party's table among a spreadsheet's cells, whichever way it runs. */
export function findGrid(cells: Cells, findColumn: FindColumn): Grid | Refusal {
  const upright = uprightGrid(cells, findColumn);
  const turned = turnedGrid(cells, upright, findColumn);
  const scoreOf = (grid: Grid | undefined): number => headerScore(grid?.header.cells ?? [], findColumn);
  // By a wide margin, since a character may be called Luck.
  const grid = scoreOf(turned) >= 2 * Math.max(1, scoreOf(upright)) ? turned : upright;
  return grid
    ? withoutNeighbour(grid, findColumn)
    : refuse('bad-argument', 'No column is headed "Name": put that above the characters\' names, as in the template.');
}
