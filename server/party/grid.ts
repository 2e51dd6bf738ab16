import { setImmediate as nextTurn } from 'node:timers/promises';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { hasTooManyPieces, MOST_PIECES, refuseAt } from './cells.ts';
import type { FindColumn } from './columns.ts';

const MOST = { letters: 100_000, rows: 100, columns: 150, rowsAboveHeader: 10 };
const SEPARATORS = ['\t', ';', ',', '|'];

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Grid {
  header: Row;
  above: Row[];
  below: Row[];
}

/** A, B … Z, AA */
export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** How many of these are known headers, if one is the name's. */
function headerScore(cells: readonly string[], findColumn: FindColumn): number {
  const known = cells.slice(0, MOST.columns).flatMap((cell) => findColumn(cell) ?? []);
  return known.some(({ key }) => key === 'name') ? known.length : 0;
}

function indexOfBest(scores: readonly number[]): number {
  return scores.indexOf(Math.max(1, ...scores));
}

/** The one that makes the most sense of a header: counting marks would be misled by a title, or by a list of traits. */
async function separatorOf(lines: readonly string[], findColumn: FindColumn): Promise<string> {
  const top = lines.slice(0, MOST.rowsAboveHeader + 1);
  const headers = top.filter((line) => /name|char|pc/i.test(line.normalize('NFKC')));
  const used = SEPARATORS.filter((separator) => top.some((line) => line.includes(separator)));
  const scores: number[] = [];
  for (const separator of used) {
    const each = headers.map((line) => {
      const cells = line.split(separator, MOST.columns);
      const score = headerScore(cells, findColumn);
      return score && score * MOST.columns + cells.length;
    });
    scores.push(Math.max(0, ...each));
    await nextTurn();
  }
  return used[indexOfBest(scores)] ?? ',';
}

async function parseRows(text: string, delimiter: string): Promise<string[][] | Refusal> {
  const { parse, CsvError } = await import('csv-parse/sync');
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    to: MOST.rows + 1,
  };
  let rowsRead = 0;
  // Spaces around quotes need trimming, but that rejects a cell that only begins with a quote: "Mad" Max.
  for (const trim of [true, false]) {
    try {
      return parse(text, { ...options, trim });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      rowsRead = Number(error.records);
      if (error.code === 'CSV_QUOTE_NOT_CLOSED') break;
    }
  }
  return refuseAt(`Row ${rowsRead + 1}`, 'a quote is never closed: remove it, or end the text with a second ".');
}

/** Spreadsheets save rows that were only ever formatted, by the thousand. */
function withoutEmptyTail(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\n,;|"'.includes(text.charAt(end - 1))) end -= 1;
  // Where the last cell ends in a line break, its closing quote is in what looks like an empty row.
  const open = text.slice(0, end).split('"').length % 2 === 0;
  const lineEnd = text.indexOf('\n', open ? Math.max(end, text.indexOf('"', end)) : end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Finds the table in a spreadsheet's text. */
export async function readGrid(text: string, findColumn: FindColumn): Promise<Grid | Refusal> {
  const tooLarge = (most: string): Refusal =>
    refuse('limit', `A party's table may have at most ${most}: save the party on a sheet of its own.`);
  if (text.length > MOST.letters) return tooLarge(`${MOST.letters} letters`);
  const table = withoutEmptyTail(text);
  if (hasTooManyPieces(table, /[\t\n;,|]/)) return tooLarge(`${MOST_PIECES} cells`);
  const lines = table.split('\n');
  // Excel takes this line as a hint, and does not count it as a row.
  if (/^"?sep=/i.test(lines[0] ?? '')) lines.shift();

  const parsed = await parseRows(lines.join('\n'), await separatorOf(lines, findColumn));
  if (!Array.isArray(parsed)) return parsed;
  await nextTurn();
  if (parsed.length > MOST.rows) return tooLarge(`${MOST.rows} rows`);
  if (parsed.some((cells) => cells.slice(MOST.columns).some(Boolean))) return tooLarge(`${MOST.columns} columns`);

  const rows = parsed.map((cells, index) => ({ number: index + 1, cells: cells.slice(0, MOST.columns) }));
  const at = indexOfBest(rows.slice(0, MOST.rowsAboveHeader + 1).map(({ cells }) => headerScore(cells, findColumn)));
  const header = rows[at];
  return header
    ? { header, above: rows.slice(0, at), below: rows.slice(at + 1) }
    : refuse('bad-argument', 'No column is headed "Name": put that above the characters\' names, as in the template.');
}
