import { LIMITS } from '../../shared/engine/limits.ts';
import { isRefusal, mapOrRefuse, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { excerpt, fitsSheet, isBlank, readCell, refuseAt } from './cells.ts';
import { extraColumn, type FindColumn } from './columns.ts';
import type { Column, Draft, Reading } from './draft.ts';
import { columnLetter, readGrid, type Grid, type Row } from './grid.ts';
import { unguardText } from './spreadsheet-text.ts';

const SUMMARY = /^(?:(?:grand |party )?totals?|sum|average|avg):?$/i;

type Columns = readonly (Column | undefined)[];

const filledOf = (row: Row): string[] => row.cells.filter((cell) => !isBlank(cell));
const rowNamed = (row: Row): string => `Row ${row.number} ("${excerpt(filledOf(row)[0] ?? '')}")`;

function columnNamed({ cells }: Row, index: number): string {
  const header = excerpt(cells[index] ?? '');
  return header === '' ? columnLetter(index) : `${columnLetter(index)} (${header})`;
}

/** Why a row is no character, if it is not. */
function whyAside(row: Row, columns: Columns, isFootnote: boolean): string | undefined {
  const filled = columns.flatMap((column, index) => {
    const text = row.cells[index] ?? '';
    return column && !isBlank(text) ? [{ column, text: text.trim() }] : [];
  });
  const name = filled.find(({ column }) => column.key === 'name')?.text;
  const described = filled.some(({ column }) => column.kind === 'profile' && column.key !== 'name');
  if (name === undefined) return described || filled.some(({ text }) => fitsSheet(text)) ? undefined : 'has no name';
  if (SUMMARY.test(name) && !described) return 'sums up the others';
  if (filledOf(row).length > 1) return undefined;
  return isFootnote || /^(?:#|\/\/)/.test(name) ? 'looks like a note' : undefined;
}

function characterRows({ header, below }: Grid, columns: Columns, leftOut: string[]): Row[] {
  // What stands alone in its row, apart from a table whose rows are fuller, is a remark on that table.
  const lastFull = Math.max(0, ...below.filter((row) => filledOf(row).length > 1).map(({ number }) => number));
  const gap = lastFull > 0 ? below.find((row) => row.number > lastFull && filledOf(row).length === 0) : undefined;
  const headerText = header.cells.join();
  return below.filter((row) => {
    if (filledOf(row).length === 0 || row.cells.join() === headerText) return false;
    const why = whyAside(row, columns, gap !== undefined && row.number > gap.number);
    if (why) leftOut.push(`${rowNamed(row)} ${why}.`);
    return !why;
  });
}

/** A column that is not on the sheet is kept where it holds nothing but numbers, since games allow any skill. */
function withExtras(header: Row, rows: readonly Row[], known: Columns, leftOut: string[]): Columns {
  return known.map((column, index) => {
    const filled = column ? [] : rows.filter(({ cells }) => !isBlank(cells[index] ?? ''));
    if (filled.length === 0) return column;
    const extra = extraColumn(header.cells[index] ?? '');
    const odd = filled.find(({ cells }) => !fitsSheet(cells[index]?.trim() ?? ''));
    if (extra && !odd) return extra;
    const numeric = odd && filled.some(({ cells }) => fitsSheet(cells[index]?.trim() ?? ''));
    const why = numeric ? `, and row ${odd.number} of it is not a whole number` : '';
    leftOut.push(`Column ${columnNamed(header, index)} is not on the sheet${why}.`);
    return undefined;
  });
}

function refuseTwins(header: Row, columns: Columns): Refusal | undefined {
  for (const [index, column] of columns.entries()) {
    const first = columns.findIndex((other) => other?.key === column?.key);
    if (!column || first === index) continue;
    const place = `Row ${header.number}, columns ${columnNamed(header, first)} and ${columnNamed(header, index)}`;
    return refuseAt(place, `both would be ${column.label}: remove or rename one.`, 'ambiguous');
  }
  return undefined;
}

function draftOf(row: Row, columns: Columns, names: readonly string[]): Draft | Refusal {
  const place = `Row ${row.number}`;
  const placeOf = (index: number): string => `${place}, column ${names[index] ?? columnLetter(index)}`;
  const stray = row.cells.findIndex((text, index) => index >= columns.length && !isBlank(text));
  if (stray >= 0) {
    const cause = 'the row is longer than the header: put quotes around text that holds a separator, or add a header.';
    return refuseAt(placeOf(stray), cause, 'ambiguous');
  }
  const filled = columns.flatMap((column, index) => {
    const text = row.cells[index] ?? '';
    return column && !isBlank(text) ? [{ column, text: unguardText(text.trim()), index }] : [];
  });
  const cells = mapOrRefuse(filled, ({ column, text, index }) => readCell(column, text, placeOf(index)));
  if (isRefusal(cells)) return cells;
  const name = cells.find(({ column }) => column.key === 'name')?.value;
  if (name) return { name, place, cells: cells.filter(({ column }) => column.key !== 'name') };
  const nameAt = columns.findIndex((column) => column?.key === 'name');
  return refuseAt(placeOf(nameAt), 'the name is missing: fill it in, or delete the row.');
}

/** Reads CSV or TSV with a row per character. */
export async function readTable(text: string, findColumn: FindColumn): Promise<Reading | Refusal> {
  const grid = await readGrid(text, findColumn);
  if (isRefusal(grid)) return grid;
  const { header, above } = grid;
  const known = header.cells.map(findColumn);
  const leftOut = above.filter((row) => filledOf(row).length > 0).map((row) => `${rowNamed(row)} is above the header.`);

  const rows = characterRows(grid, known, leftOut);
  const nameAt = known.findIndex((column) => column?.key === 'name');
  const sideways = rows.filter(({ cells }) => findColumn(cells[nameAt] ?? '')?.kind === 'sheet').length > 1;
  if (sideways && !known.some((column) => column?.kind === 'sheet')) {
    return refuse('ambiguous', 'This table has a column per character: transpose it, so that each has a row.');
  }
  const surplus = rows[LIMITS.characters];
  if (surplus)
    return refuseAt(`Row ${surplus.number}`, `a party has at most ${LIMITS.characters} characters.`, 'limit');

  const columns = withExtras(header, rows, known, leftOut);
  const names = columns.map((_, index) => columnNamed(header, index));
  const drafts = refuseTwins(header, columns) ?? mapOrRefuse(rows, (row) => draftOf(row, columns, names));
  return isRefusal(drafts) ? drafts : { drafts, leftOut };
}
