import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../../shared/engine/limits.ts';
import { shorten } from '../../../shared/engine/text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { cleanText } from '../../../shared/engine/text/words.ts';
import type { FindColumn } from './columns.ts';
import type { Cell, Column } from './reading.ts';
import { TABLE_LIMITS } from './table-limits.ts';

export const MOST_PIECES = TABLE_LIMITS.cells;
const LONGEST_NUMBER = 32;
const LONGEST_TEXT = 4000;
const YES = /^(?:yes|y|true|x|1|✓|✔)$/i;
const NO = /^(?:no|n|false|0)$/i;
const OUT_OF = /^'?(\d{1,4}) ?(?:\/|(?:out )?of) ?(\d{1,4})$/i;
const DATE = /^(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[-. ]+\p{L}{3}\.?|\p{L}{3}[-. ]\d\d)$/u;
/** In fewer words than this, a full stop may be a trait's own. */
const FEWEST_WORDS_OF_PROSE = 8;
/** A sentence ends, or goes on past a comma. */
const SENTENCE = /\p{Ll}{3}[.!?](?:\s|$)|^\p{Lu}[^,]*, \p{Ll}/u;

/** What people put in a cell to say that it has nothing in it. */
export const isBlank = (text: string): boolean => /^(?:[-−–—]{1,3}|n\/a)?$/i.test(text.trim());

/** A piece of the file, short and on one line, for a message. */
export const excerpt = (text: string): string => shorten(cleanText(text.slice(0, 200)), 32);

/** The work of reading a file goes by its pieces rather than by its size, and counting them is quick. */
export const hasTooManyPieces = (text: string, marks: RegExp): boolean =>
  text.split(marks, MOST_PIECES + 1).length > MOST_PIECES;

export const refuseAt = (place: string, cause: string, code: Refusal['code'] = 'bad-argument'): Refusal =>
  refuse(code, `${place}: ${cause}`);

/**
 * Reads `+2`, `− 1`, `２`, `2.0`, `2,00` and `2E+00`. Not `1,000`, which may be one or a thousand, nor `(1)`, which may
 * be negative or an aside.
 */
function wholeNumberOf(text: string): number | undefined {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  if (text.length > LONGEST_NUMBER) return undefined;
  const plain = cleanText(text)
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/^[−–—‐‒]/, '-')
    .replace(/^([+-]) /, '$1')
    .replace(/^±0$/, '0');
  if (!/^[+-]?\d+(?:[.,]0{1,2}|(?:[.,]\d+)?e[+-]?\d{1,2})?$/i.test(plain)) return undefined;
  const value = Number(plain.replace(',', '.')) || 0;
  return Number.isSafeInteger(value) ? value : undefined;
}

export const fitsSheet = (text: string): boolean => Math.abs(wholeNumberOf(text) ?? Infinity) <= LIMITS.number;

const listOfText = (text: string): string =>
  text
    .split(/[,;\n]/)
    .map(cleanText)
    .filter(Boolean)
    .join(', ');

export const isList = ({ key }: Column): boolean => key === 'traits' || key === 'backgrounds';

/** A character's story, where a list of short labels belongs. It may hold secrets, and labels go on the stream. */
export function isProse(column: Column, header: string, text: string): boolean {
  if (!isList(column)) return false;
  const labels = listOfText(text.slice(0, LONGEST_TEXT)).split(', ');
  if (labels.some((label) => label.length > LIMITS.nameLength)) return true;
  // Under the header that an export writes, whatever fits is a label.
  if (header.trim().toLowerCase() === column.key) return false;
  const words = labels.join(' ').split(' ').length;
  return words >= FEWEST_WORDS_OF_PROSE && words > 2 * labels.length && SENTENCE.test(text);
}

function valueOfText(column: Column, text: string, place: string): string | Refusal {
  if (column.kind !== 'profile') {
    const value = wholeNumberOf(text.trim());
    if (value !== undefined) return String(value);
    const cause = DATE.test(text.trim())
      ? 'is a date, which a spreadsheet makes of 12/15: format the cell as text, and type it again'
      : 'is not a plain whole number: write one such as 2 or -1, or nothing';
    return refuseAt(place, `"${excerpt(text)}" ${cause}.`);
  }
  if (isList(column)) return listOfText(text);
  const clean = cleanText(text);
  if (column.key === 'name') return clean.replace(/^@+ ?/, '');
  if (column.key !== 'benched') return clean;
  if (YES.test(clean)) return 'yes';
  return clean === '' || NO.test(clean) ? 'no' : refuseAt(place, `"${excerpt(text)}" is unclear: write yes or no.`);
}

/** A value as the file has it. */
export type RawCell = Omit<Cell, 'value'> & { text: string };

/** `12/15` under HP is HP and its maximum. Where the maximum is the game's, as in `2/6` harm, it is the first alone. */
function splitOutOf(raw: RawCell, findColumn: FindColumn): RawCell[] {
  const { column, text, place } = raw;
  const [, part, whole] = OUT_OF.exec(cleanText(text.slice(0, LONGEST_NUMBER)).normalize('NFKC')) ?? [];
  if (column.kind === 'profile' || part === undefined || whole === undefined) return [raw];
  const key = column.key.replace(/^max-/, '');
  const [current, maximum] = [findColumn(key), findColumn(`max-${key}`)];
  // Some write the maximum first, so 15/12 is unclear.
  if (current && maximum && Number(part) <= Number(whole)) {
    return [
      { column: current, text: part, place },
      { column: maximum, text: whole, place },
    ];
  }
  return [column.max === Number(whole) ? { ...raw, text: part } : raw];
}

/** One character's values. */
export function readCells(raws: readonly RawCell[], findColumn: FindColumn): Cell[] | Refusal {
  const cells = new Map<string, Cell>();
  for (const { column, text, place } of raws.flatMap((raw) => splitOutOf(raw, findColumn))) {
    if (text.length > LONGEST_TEXT) return refuseAt(place, 'this is far too long: shorten it.', 'limit');
    const value = valueOfText(column, stripVTControlCharacters(text), place);
    if (isRefusal(value)) return value;
    if ((cells.get(column.key)?.value ?? value) !== value) {
      return refuseAt(place, `${column.label} is given twice: remove one.`, 'ambiguous');
    }
    cells.set(column.key, { column, value, place });
  }
  return [...cells.values()];
}
