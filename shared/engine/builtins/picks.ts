import type { CommandContext } from '../commands/context.ts';
import type { Option, Picked } from '../game.ts';
import { foldName, matchName } from '../text/names.ts';
import { listOf, shorten } from '../text/phrasing.ts';
import { kindOf } from '../commands/prompt-kinds.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import type { Prompt } from '../state.ts';
import { keywordOf, quote, type Word } from '../text/words.ts';

/** One option as it was typed: by id or by number, with a value or without. */
export interface Typed {
  id: string;
  value?: string;
}

export const isNumbered = ({ id }: Typed): boolean => /^\d+$/.test(id);

/** A quoted word is the value of the option before it, so `affliction "Fever"` reads like `affliction="Fever"`. */
export function typedPicks(words: readonly Word[]): Typed[] {
  const picks: Typed[] = [];
  for (const word of words) {
    const last = picks.at(-1);
    if (word.key !== undefined) picks.push({ id: word.key, value: word.text });
    else if (word.quoted && last && last.value === undefined) last.value = word.text;
    else picks.push({ id: keywordOf(word) ?? word.text.toLowerCase() });
  }
  return picks;
}

const valueText = ({ usage }: { usage: string }): string => (usage.startsWith('"') ? '"…"' : usage);

const optionsText = (options: readonly Option[]): string =>
  listOf(
    options.map(({ id, value, param }) => (value ? `${id}=${quote(value)}` : param ? `${id}=${valueText(param)}` : id)),
  );

/** The options that a typed one could mean. */
export function candidatesFor(typed: Typed, options: readonly Option[]): Option[] {
  if (isNumbered(typed)) return options.filter((_, index) => index + 1 === Number(typed.id));
  const id = matchName(
    typed.id,
    [...new Set(options.map((option) => option.id))].map((name) => ({ name })),
    'option',
  );
  const named = isRefusal(id) ? [] : options.filter((option) => option.id === id.name);
  if (!typed.value || named.some((option) => option.value === undefined)) return named;
  const wanted = foldName(typed.value);
  const exact = named.filter(({ value = '' }) => foldName(value) === wanted);
  return exact.length > 0 ? exact : named.filter(({ value = '' }) => foldName(value).startsWith(wanted));
}

export function readPick(context: CommandContext, prompt: Prompt, typed: Typed): Picked | Refusal {
  const kind = kindOf(context.game, prompt);
  const options = kind.options(context.state, prompt);
  const [option, ...others] = candidatesFor(typed, options);
  if (!option) {
    const reason = kind.whyNot?.(context.state, prompt, typed);
    const offered = options.length > 0 ? `pick ${optionsText(options)}` : 'it has nothing to pick';
    return refuse(
      'against-rules',
      reason ?? `Prompt #${prompt.id} does not offer "${shorten(typed.value ?? typed.id, 32)}": ${offered}.`,
    );
  }
  if (others.length > 0) return refuse('ambiguous', `Say which one: pick ${optionsText([option, ...others])}.`);
  const { id, param } = option;
  if (!param) {
    const hasStrayValue = typed.value && option.value === undefined;
    return hasStrayValue
      ? refuse('bad-argument', `"${id}" takes no value: type it alone.`)
      : { id, value: option.value };
  }
  if (typed.value === undefined) {
    return param.optional
      ? { id }
      : refuse('bad-argument', `"${id}" needs a value: type !choose ${id}=${valueText(param)}.`);
  }
  const value = param.read([{ text: typed.value, key: id, quoted: false, raw: typed.value }], context);
  return isRefusal(value) ? value : { id, value };
}
