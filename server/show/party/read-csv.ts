import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Refusal } from '../../../shared/engine/refusal.ts';
import { hasTooManyPieces, refuseAt } from './cells.ts';
import type { FindColumn } from './columns.ts';
import { headerScore } from './grid.ts';
import { TABLE_LIMITS, tooMany, type Cells } from './table-limits.ts';

const SEPARATORS = ['\t', ';', ',', '|'];

/** The one that makes the most sense of a header: counting marks would be misled by a title, or by a list of traits. */
async function separatorOf(lines: readonly string[], findColumn: FindColumn): Promise<string> {
  const { columns, rowsAboveHeader } = TABLE_LIMITS;
  const top = lines.slice(0, rowsAboveHeader + 1);
  const headers = top.filter((line) => /name|char|pc|member/i.test(line.normalize('NFKC')));
  const used = SEPARATORS.filter((separator) => top.some((line) => line.includes(separator)));
  const scores: number[] = [];
  for (const separator of used) {
    const each = headers.map((line) => {
      const cells = line.split(separator, columns);
      const score = headerScore(cells, findColumn);
      return score && score * columns + cells.length;
    });
    // With a column per character, the header runs down the starts of the lines.
    const labels = top.filter((line) => findColumn(line.split(separator, columns).find(Boolean) ?? ''));
    scores.push(Math.max(labels.length, ...each));
    await nextTurn();
  }
  return used[scores.indexOf(Math.max(1, ...scores))] ?? ',';
}

async function parseRows(text: string, delimiter: string): Promise<string[][] | Refusal> {
  const { parse, CsvError } = await import('csv-parse/sync');
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    to: TABLE_LIMITS.rows + 1,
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

/** Splits CSV or TSV into its cells. */
export async function readCsv(text: string, findColumn: FindColumn): Promise<Cells | Refusal> {
  if (text.length > TABLE_LIMITS.letters) return tooMany('letters');
  const table = withoutEmptyTail(text);
  if (hasTooManyPieces(table, /[\t\n;,|]/)) return tooMany('cells');
  const lines = table.split('\n');
  // Excel takes this line as a hint, and does not count it as a row.
  if (/^"?sep=/i.test(lines[0] ?? '')) lines.shift();

  const rows = await parseRows(lines.join('\n'), await separatorOf(lines, findColumn));
  if (!Array.isArray(rows)) return rows;
  await nextTurn();
  if (rows.length > TABLE_LIMITS.rows) return tooMany('rows');
  if (rows.some((cells) => cells.slice(TABLE_LIMITS.columns).some(Boolean))) return tooMany('columns');
  return rows.map((cells) => cells.slice(0, TABLE_LIMITS.columns));
}
