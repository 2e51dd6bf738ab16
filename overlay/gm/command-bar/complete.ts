import { isRefusal } from '../../../shared/engine/refusal.ts';
import { quote, splitWords, type Word } from '../../../shared/engine/text/words.ts';
import type { GmView } from '../../../shared/engine/views/audiences.ts';
import type { Choice, Field, Form } from '../../../shared/engine/views/form.ts';

export type Vocabulary = Pick<GmView, 'moves' | 'commands' | 'characters' | 'prompts' | 'settings' | 'sheet'>;

export interface Completion {
  /** The whole line once it is taken. */
  line: string;
  label: string;
  help?: string;
}

/** The word being typed: an open quote runs to the end of the line. */
const LAST_WORD = /(?:^|\s|^!)([^\s"=]+=)?("[^"]*|[^\s"!][^\s"]*|)$/;

const asWord = (value: string): string => (/^[^\s"'=]+$/.test(value) ? value : quote(value));

const choicesOf = ({ input }: Pick<Field, 'input'>): Choice[] =>
  input.type === 'choice' ? input.choices : input.type === 'number' ? (input.scale ?? []) : [];

const plain = (value: string, help?: string): Choice => ({ value, label: value, help });

/** Skips `secret` and `as NAME`, which go before any command. */
function afterPrefixes(words: readonly Word[]): readonly Word[] {
  const first = words[0]?.text.toLowerCase();
  if (first === 'secret' || first === 'odds') return afterPrefixes(words.slice(1));
  return first === 'as' && words.length > 1 ? afterPrefixes(words.slice(2)) : words;
}

function wordsOf(line: string): readonly Word[] {
  const words = splitWords(line.replace(/^\s*!/, ''));
  return isRefusal(words) ? [] : afterPrefixes(words);
}

/** The command that a line names, if it names one yet. */
export function formIn(line: string, { moves, commands }: Vocabulary): Form | undefined {
  const typed = `${wordsOf(line)
    .map(({ text }) => text)
    .join(' ')} `.toLowerCase();
  return [...moves, ...commands]
    .filter(({ name, aliases }) => [name, ...aliases].some((each) => typed.startsWith(`${each} `)))
    .sort((one, other) => other.name.length - one.name.length)[0];
}

function argumentsOf(form: Form, given: readonly Word[], key: string | undefined, table: Vocabulary): Choice[] {
  const pairs =
    form.name === 'setting' ? table.settings : form.fields.some(({ style }) => style === 'pairs') ? table.sheet : [];
  if (key !== undefined) {
    const named = form.fields.find(({ name }) => name === key) ?? table.settings.find((setting) => setting.key === key);
    return named ? choicesOf(named) : [];
  }
  if (form.name === 'choose')
    return table.prompts.flatMap(({ options }) => options.map(({ id, label }) => plain(id, label)));
  const unused = (name: string): boolean => !given.some((word) => (word.key ?? word.text) === name);
  const bare = given.filter((word) => word.key === undefined && !form.fields.some(({ name }) => name === word.text));
  const next = form.fields.filter(({ style }) => style === 'positional')[bare.length];
  if (next && !next.optional) return choicesOf(next);
  const named = form.fields.filter(({ name, style }) => (style === 'keyed' || style === 'keyword') && unused(name));
  return [
    ...(next ? choicesOf(next) : []),
    ...named.map(({ name, style, label }) => plain(style === 'keyed' ? `${name}=` : name, label)),
    ...pairs.filter((pair) => unused(pair.key)).map((pair) => plain(`${pair.key}=`, pair.label)),
  ];
}

/** What the last word of a line could become. */
export function complete(line: string, table: Vocabulary): Completion[] {
  const [, key = '', partial] = LAST_WORD.exec(line) ?? [];
  if (partial === undefined || line.trim() === '') return [];
  const before = line.slice(0, line.length - partial.length);
  const done = before.slice(0, before.length - key.length);
  const words = wordsOf(done);
  const starts = (text: string): boolean => text.toLowerCase().startsWith(partial.replace(/^["@]/, '').toLowerCase());
  const offer = ({ value, label, help }: Choice, word: string): Completion => ({
    line: `${before}${word}${word.endsWith('=') ? '' : ' '}`,
    label,
    help: help ?? (label.includes(value) ? undefined : value),
  });

  if (words.length === 1 && words[0]?.text.toLowerCase() === 'as') {
    return table.characters.filter(({ name }) => starts(name)).map(({ name }) => offer(plain(name), asWord(name)));
  }
  const form = formIn(done, table);
  if (form) {
    const given = words.slice(form.name.split(' ').length);
    return argumentsOf(form, given, key ? key.slice(0, -1).toLowerCase() : undefined, table)
      .filter(({ value }) => starts(value))
      .map((choice) => offer(choice, choice.value.endsWith('=') ? choice.value : asWord(choice.value)));
  }
  const family = words.map(({ text }) => `${text.toLowerCase()} `).join('');
  // A move that names nobody would be rolled for show, so it is offered as the picked character's.
  const namesNobody = family === '' && !/(?:^|[\s!])as\s/i.test(done);
  return [...table.moves, ...table.commands]
    .filter(({ name }) => name.startsWith(family) && starts(name.slice(family.length)))
    .map(({ name, prefix, help }) => offer(plain(name, help), namesNobody ? prefix : name.slice(family.length)));
}
