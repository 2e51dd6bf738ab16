// Tells a table's characters from what else people keep under the same header.
import { LIMITS } from '../../../shared/engine/limits.ts';
import { isRefusal, type Refusal } from '../../../shared/engine/refusal.ts';
import { fitsSheet, isBlank, refuseAt } from './cells.ts';
import type { FindColumn } from './columns.ts';
import type { Column } from './reading.ts';
import { filledOf, hasNumber, headerScore, rowNamed, type Grid, type Row } from './grid.ts';
import { headsNpcs, headsOthers, headsParty, warnsOfSecrets } from './headings.ts';

export type Columns = readonly (Column | undefined)[];

const SUMMARY = /^(?:(?:grand |party )?totals?|sum|average|avg):?$/i;
/** These open a note even where it runs on into the next cell. */
const NOTE_LABEL = /^(?:(?:last )?(?:updated|edited|modified)|notes|comments|remarks)\b|:$/i;
const LONE_NOTE = /^(?:[*†(]|[-=]{2}|(?:note|comment|remark|source|todo)\b)|:\s/i;
/** What may be a heading with no empty row above it. */
const HEADING = /^[-=]{2}|:$|^(?:the )?(?:enemy|villain|monster)$/i;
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
  // A tick box reads FALSE in every row that is still to be filled in.
  const described = filled.some(({ column }) => column.kind === 'profile' && !['name', 'benched'].includes(column.key));
  if (name === undefined) return described || filled.some(({ text }) => fitsSheet(text)) ? undefined : 'has no name';
  if (SUMMARY.test(name) && !described) return 'sums up the others';
  const isLabelled = !hasNumber(row) && NOTE_LABEL.test(name);
  const isNote =
    (isLone(row) && /^(?:#|\/\/)/.test(name)) ||
    (othersAreFuller && (isLabelled || (isLone(row) && (apart || LONE_NOTE.test(name) || isSentence(name)))));
  return isNote ? 'looks like a note' : undefined;
}

type Owner = 'party' | 'others' | 'unsaid';

/** Whose rows follow, if this row is a heading, or the header of another table. */
function sectionAt(
  row: Row,
  { isFirst, afterGap, next }: { isFirst: boolean; afterGap: boolean; next?: Row },
  columns: Columns,
  findColumn: FindColumn,
): Owner | undefined {
  if (hasNumber(row)) return undefined;
  const [first = ''] = filledOf(row);
  if (isLone(row) && headsParty(first)) return 'party';
  if ((isLone(row) || afterGap ? headsOthers : headsNpcs)(first)) return 'others';
  if (isFirst) return undefined;
  if (warnsOfSecrets(first)) return 'others';
  if (isLone(row)) return next && !isLone(next) && (afterGap || HEADING.test(first.trim())) ? 'unsaid' : undefined;
  if (!next || !afterGap) return undefined;
  const wordsForNumbers = row.cells.filter(
    (cell, index) => columns[index]?.kind === 'sheet' && /^\s*\p{L}+[\p{L} ]*$/u.test(cell),
  );
  const isHeader =
    new Set(wordsForNumbers).size > 1 || wordsForNumbers.some(findColumn) || headerScore(row.cells, findColumn) > 1;
  return isHeader ? 'others' : undefined;
}

/** Whether any of these rows says who plays it, other than the GM. */
const namesPlayer = (rows: readonly Row[], columns: Columns): boolean =>
  rows.some(({ cells }) =>
    cells.some(
      (cell, index) =>
        ['player', 'twitch'].includes(columns[index]?.key ?? '') && !isBlank(cell) && !/\b(?:[gd]m|npc)\b/i.test(cell),
    ),
  );

/** The rows of the party's sections. Each other section is one remark. */
function partyRows(
  { header, above, below, down }: Grid,
  columns: Columns,
  findColumn: FindColumn,
  leftOut: string[],
): Row[] | Refusal {
  const headerText = filledOf(header).join();
  const rows = below.filter((row) => filledOf(row).length > 0 && filledOf(row).join() !== headerText);
  const isEmpty = (index: number): boolean => below.some((row) => row.index === index && filledOf(row).length === 0);
  // Where an empty row follows every row, it parts nothing.
  const isSpaced = rows.slice(1).every(({ index }) => isEmpty(index - 1));
  const starts = rows.map((row, at) => {
    const place = { isFirst: at === 0, afterGap: at > 0 && !isSpaced && isEmpty(row.index - 1), next: rows[at + 1] };
    return sectionAt(row, place, columns, findColumn);
  });
  // The title above the header may be the first section's heading.
  const opensWithOthers = starts.includes('party') && above.some((row) => headsOthers(filledOf(row)[0] ?? ''));
  const sections: { owner: Owner; rows: Row[] }[] = [{ owner: opensWithOthers ? 'others' : 'party', rows: [] }];
  for (const [at, row] of rows.entries()) {
    const owner = starts[at];
    // Only a heading such as "Party" ends the others' rows.
    if (owner && (owner !== 'unsaid' || sections.at(-1)?.owner !== 'others')) sections.push({ owner, rows: [] });
    if (owner === 'party') leftOut.push(`${rowNamed(down, row)} is a heading.`);
    else sections.at(-1)?.rows.push(row);
  }

  const kept: Row[] = [];
  for (const { owner, rows: own } of sections) {
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) continue;
    // "Guests", "The Syndicate" and a character with no numbers yet look alike, but for who has a player.
    if (owner === 'party' || (owner === 'unsaid' && namesPlayer(own, columns))) kept.push(...own);
    else if (owner === 'unsaid' && !namesPlayer(kept, columns)) {
      const fix = 'write "Party" or "NPCs" there, or if it is a character, give them a number';
      return refuseAt(rowNamed(down, first), `it is unclear whether the party goes on from here: ${fix}.`, 'ambiguous');
    } else {
      const end = first === last ? ' is' : ` to ${down.noun} ${down.label(last.index)} are`;
      leftOut.push(`${rowNamed(down, first)}${end} another section.`);
    }
  }
  return kept;
}

export function characterRows(
  grid: Grid,
  columns: Columns,
  findColumn: FindColumn,
  leftOut: string[],
): Row[] | Refusal {
  const rows = partyRows(grid, columns, findColumn, leftOut);
  if (isRefusal(rows)) return rows;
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
