import type { Field, Form } from '../views/form.ts';
import { quote, readInteger } from './words.ts';

/** By field name. `true` is a keyword typed alone; what is missing or empty is left out. */
export type FormValues = Readonly<Record<string, string | true | undefined>>;

function wordOf({ name, style, input }: Field, given: string | true | undefined): string {
  const value = typeof given === 'string' ? given.trim() : given;
  if (!value) return '';
  if (value === true || input.type === 'flag') return value === 'false' || value === 'no' ? '' : name;
  if (style === 'pairs') return value;
  // A quoted word is never a number, and a bare one could be taken for a keyword.
  const word = input.type !== 'text' && readInteger(value) !== undefined ? value : quote(value);
  return style === 'positional' ? word : `${name}=${word}`;
}

/** The command that a filled-in form stands for. */
export const commandOf = ({ prefix, fields }: Pick<Form, 'prefix' | 'fields'>, values: FormValues): string =>
  [prefix, ...fields.map((field) => wordOf(field, values[field.name]))].filter(Boolean).join(' ');
