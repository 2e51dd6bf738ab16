// The small values of a house-rules file, read as people type them. Messages follow the field's name.
import * as z from 'zod';
import { nearest, splitList } from '../../../engine/text/names.ts';
import { listOf } from '../../../engine/text/phrasing.ts';
import { cleanText, readInteger } from '../../../engine/text/words.ts';

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function mistake(context: z.RefinementCtx, message: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: 'custom', message, path });
  return z.NEVER;
}

/** Word processors curl the quotes, which YAML then takes for part of the text. */
const plain = (value: unknown): unknown =>
  typeof value === 'string' || typeof value === 'number'
    ? cleanText(String(value)).replace(/^[“„‘]([^“”]*)[”“’]$/, '$1')
    : value;

/** One of our own words, whatever its case or width, and without a full stop that a phone added. */
export const keywordIn = (value: unknown): string =>
  (typeof value === 'object' ? '' : String(plain(value))).normalize('NFKC').toLowerCase().replace(/\.$/, '');

export const text = (maxLength: number): z.ZodType<string> =>
  z.preprocess(
    plain,
    z
      .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text: put it in "quotes"') })
      .min(1, 'is empty')
      .max(maxLength, `may be at most ${maxLength} characters long`),
  );

export const integer = (min: number, max: number): z.ZodType<number> =>
  z.unknown().transform((value, context) => {
    const read = readInteger(keywordIn(value).replace(/[.,]0+$/, ''));
    return read !== undefined && read >= min && read <= max
      ? read
      : mistake(context, `must be a whole number from ${min} to ${max}`);
  });

export const oneOf = <const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> =>
  z.preprocess(keywordIn, z.enum(words, `must be ${listOf(words)}`));

/** The count is checked before the items, so that a huge list costs nothing. */
export const listOfUpTo = <Item>(most: number, item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(z.unknown(), {
      error: ({ input }) => (input === undefined ? 'is missing' : 'must be a list, with "- " before each item'),
    })
    .max(most, `may have at most ${most} items`)
    .pipe(z.array(item));

/** A YAML list, or one line with commas. */
export const words = (most: number, maxLength: number): z.ZodType<string[]> =>
  z.preprocess(
    (value) => (typeof value === 'string' ? splitList(String(plain(value))) : value),
    listOfUpTo(most, text(maxLength)),
  );

function faultInKey(key: string, known: readonly string[]): string {
  const guess = nearest(key, known);
  return `is not a field here: ${guess ? `did you mean ${guess}?` : `use ${listOf(known)}`}`;
}

/** Named fields, in any letter case. One that is left blank is left out, and an unknown one is a mistake. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess((value, context) => {
    if (!isMap(value)) return mistake(context, `must be fields such as "${known[0]}:", each on a line of its own`);
    const found = new Map<string, unknown>();
    for (const [typed, content] of Object.entries(value)) {
      const key = keywordIn(typed).replace('armour', 'armor');
      if (!known.includes(key)) return mistake(context, faultInKey(key, known), [typed]);
      if (found.has(key)) return mistake(context, 'is given twice: keep one', [typed]);
      found.set(key, content === '' || content === null ? undefined : content);
    }
    return Object.fromEntries(found);
  }, z.object(shape));
}
