import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../../shared/engine/limits.ts';
import { shorten } from '../../shared/engine/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { cleanText } from '../../shared/engine/words.ts';
import type { Cell, Column } from './draft.ts';

export const MOST_PIECES = 6000;
const LONGEST_NUMBER = 32;
const LONGEST_TEXT = 4000;
const YES = /^(?:yes|y|true|x|1|✓|✔)$/i;
const NO = /^(?:no|n|false|0)$/i;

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

function valueOfText(column: Column, text: string, place: string): string | Refusal {
  if (column.kind !== 'profile') {
    const value = wholeNumberOf(text.trim());
    return value === undefined
      ? refuseAt(place, `"${excerpt(text)}" is not a plain whole number: write one such as 2 or -1, or nothing.`)
      : String(value);
  }
  if (column.key === 'traits' || column.key === 'backgrounds') return listOfText(text);
  const clean = cleanText(text);
  if (column.key === 'name') return clean.replace(/^@+ ?/, '');
  if (column.key !== 'benched') return clean;
  if (YES.test(clean)) return 'yes';
  return clean === '' || NO.test(clean) ? 'no' : refuseAt(place, `"${excerpt(text)}" is unclear: write yes or no.`);
}

export function readCell(column: Column, text: string, place: string): Cell | Refusal {
  if (text.length > LONGEST_TEXT) return refuseAt(place, 'this is far too long: shorten it.', 'limit');
  const value = valueOfText(column, stripVTControlCharacters(text), place);
  return isRefusal(value) ? value : { column, value, place };
}
