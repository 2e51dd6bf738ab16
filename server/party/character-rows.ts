// Tells a table's characters from what else people keep under the same header.
import { LIMITS } from '../../shared/engine/limits.ts';
import { fitsSheet, isBlank } from './cells.ts';
import type { FindColumn } from './columns.ts';
import type { Column } from './draft.ts';
import { filledOf, hasNumber, rowNamed, type Grid, type Row } from './grid.ts';
import { headsOthers, headsParty, warnsOfSecrets } from './headings.ts';

export type Columns = readonly (Column | undefined)[];

const SUMMARY = /^(?:(?:grand |party )?totals?|sum|average|avg):?$/i;
const NOTE =
  /^(?:#|\/\/|[*†(]|(?:last )?(?:updated|edited|modified)\b|(?:notes?|comments?|remarks?|source|todo)\b)|:\s/i;
/** Small words that names have too. */
const PARTICLE = /^(?:of|the|d[aeiou]|de[lnr]|dos|v[ao]n|l[ae]|[ae]l|bin|ibn|y)$/;

const isLone = (row: Row): boolean => filledOf(row).length === 1;

/** "Rolled at session zero", but not "Sir Reginald of the Vale". */
function isSentence(text: string): boolean {
  const words = text.split(/\s+/);
  const plain = words.filter((word) => /^\p{Ll}/u.test(word) && !PARTICLE.test(word));
  return text.length > LIMITS.nameLength || (words.length > 2 && plain.length > 0);
}

/** Why a row is no character, if it is not. `apart`: it comes after the table, past an empty row. */
function whyAside(row: Row, columns: Columns, othersAreFuller: boolean, apart: boolean): string | undefined {
  const filled = columns.flatMap((column, index) => {
    const text = row.cells[index] ?? '';
    return column && !isBlank(text) ? [{ column, text: text.trim() }] : [];
  });
  const name = filled.find(({ column }) => column.key === 'name')?.text;
  const described = filled.some(({ column }) => column.kind === 'profile' && column.key !== 'name');
  if (name === undefined) return described || filled.some(({ text }) => fitsSheet(text)) ? undefined : 'has no name';
  if (SUMMARY.test(name) && !described) return 'sums up the others';
  const isNote = isLone(row)
    ? /^(?:#|\/\/)/.test(name) || (othersAreFuller && (apart || NOTE.test(name) || isSentence(name)))
    : othersAreFuller && !hasNumber(row) && /^\p{L}/u.test(name) && NOTE.test(name);
  return isNote ? 'looks like a note' : undefined;
}

/** Whose rows follow, if this row is a heading, or the header of another table. */
function sectionAt(
  row: Row,
  { afterGap, next }: { afterGap: boolean; next?: Row },
  columns: Columns,
  findColumn: FindColumn,
): 'party' | 'others' | undefined {
  if (hasNumber(row)) return undefined;
  const [first = '', ...rest] = filledOf(row);
  if (rest.length === 0 && headsParty(first)) return 'party';
  if (headsOthers(first) || /^(?:[-=]{2}.*\p{L}.*|.*:)$/u.test(first.trim()))
    return rest.length < 2 || afterGap ? 'others' : undefined;
  if (rest.length === 0) return warnsOfSecrets(first) || (afterGap && next && !isLone(next)) ? 'others' : undefined;
  if (!next || !afterGap) return undefined;
  const wordsForNumbers = row.cells.filter(
    (cell, index) => columns[index]?.kind === 'sheet' && /^\s*\p{L}+[\p{L} ]*$/u.test(cell),
  );
  const labels = row.cells.filter((cell) => findColumn(cell));
  return wordsForNumbers.length > 1 || labels.length > 1 || wordsForNumbers.some(findColumn) ? 'others' : undefined;
}

/** The rows of the party's sections. Each other section is one remark. */
function partyRows(
  { header, above, below, down }: Grid,
  columns: Columns,
  findColumn: FindColumn,
  leftOut: string[],
): Row[] {
  const headerText = filledOf(header).join();
  const rows = below.filter((row) => filledOf(row).length > 0 && filledOf(row).join() !== headerText);
  const isEmpty = (index: number): boolean => below.some((row) => row.index === index && filledOf(row).length === 0);
  // Where an empty row follows every row, it parts nothing.
  const isSpaced = rows.slice(1).every(({ index }) => isEmpty(index - 1)) && isEmpty(header.index + 1);
  const starts = rows.map((row, at) =>
    sectionAt(
      row,
      { afterGap: at > 0 && !isSpaced && isEmpty(row.index - 1), next: rows[at + 1] },
      columns,
      findColumn,
    ),
  );
  // The title above the header may be the first section's heading.
  const opensWithOthers = starts.includes('party') && above.some((row) => headsOthers(filledOf(row)[0] ?? ''));
  const sections = [{ isParty: !opensWithOthers, rows: [] as Row[] }];
  for (const [at, row] of rows.entries()) {
    if (starts[at]) sections.push({ isParty: starts[at] === 'party', rows: [] });
    if (starts[at] === 'party') leftOut.push(`${rowNamed(down, row)} is a heading.`);
    else sections.at(-1)?.rows.push(row);
  }
  return sections.flatMap(({ isParty, rows: own }) => {
    const [first, last] = [own[0], own.at(-1)];
    if (isParty || !first || !last) return own;
    const end = first === last ? ' is' : ` to ${down.noun} ${down.label(last.index)} are`;
    leftOut.push(`${rowNamed(down, first)}${end} another section.`);
    return [];
  });
}

export function characterRows(grid: Grid, columns: Columns, findColumn: FindColumn, leftOut: string[]): Row[] {
  const rows = partyRows(grid, columns, findColumn, leftOut);
  // What stands alone in its row, apart from a table whose rows are fuller, is a remark on that table.
  const fuller = rows.filter((row) => !isLone(row));
  const gap = grid.below.find((row) => row.index > (fuller.at(-1)?.index ?? 0) && filledOf(row).length === 0);
  return rows.filter((row) => {
    const othersAreFuller = fuller.some((other) => other !== row);
    const why = whyAside(row, columns, othersAreFuller, gap !== undefined && row.index > gap.index);
    if (why) leftOut.push(`${rowNamed(grid.down, row)} ${why}.`);
    return !why;
  });
}
