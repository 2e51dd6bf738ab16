import type { Field, Form, Item } from './form.ts';
import { quote, readInteger } from '../text/words.ts';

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

/** What was not edited is left out, so that a change made elsewhere meanwhile is not written over. */
function editedWordOf(field: Field, given: FormValues[string], saved: string | undefined): string {
  const word = wordOf(field, given);
  if (field.optional && word === wordOf(field, saved)) return '';
  return word || `${field.name}=${field.input.type === 'flag' ? 'no' : ''}`;
}

/** The command that a filled-in form stands for. */
export function commandOf(
  { prefix, fields, saved }: Pick<Form, 'prefix' | 'fields' | 'saved'>,
  values: FormValues,
): string {
  const words = fields.map((field) =>
    saved ? editedWordOf(field, values[field.name], saved[field.name]) : wordOf(field, values[field.name]),
  );
  return [prefix, ...words].filter(Boolean).join(' ');
}

/**
 * The form that changes one item; its values start as `saved`. It always sends `rename=`, which only an existing item
 * takes: one that has gone meanwhile is not made anew.
 */
export function editorOf(form: Form, { name, values }: Item): Form & Required<Pick<Form, 'saved'>> {
  const naming = form.fields.filter(({ style }) => style === 'positional');
  const rename = naming.slice(-1).map((field): Field => ({ ...field, name: 'rename', label: 'Name', style: 'keyed' }));
  return {
    ...form,
    prefix: commandOf({ ...form, fields: naming }, values),
    fields: [...rename, ...form.fields.filter((field) => !naming.includes(field))],
    saved: { ...values, rename: name },
  };
}
