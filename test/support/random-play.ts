// Legal play for any game, drawn from what the GM's view offers.
import { quote } from '../../shared/engine/text/words.ts';
import type { GmView } from '../../shared/engine/views/audiences.ts';
import type { Button, Field, Form, Input } from '../../shared/engine/views/form.ts';
import type { OptionView, PromptView } from '../../shared/engine/views/scene.ts';
import { seededDice } from './given.ts';

export interface Play {
  text: string;
  /** The view promised that it would be accepted. A form filled in at random promises nothing. */
  promised: boolean;
}

export function randomFrom(seed: number) {
  const dice = seededDice(seed);
  let words = 0;
  return {
    between: (min: number, max: number) => min - 1 + dice(max - min + 1),
    oneIn: (chances: number) => dice(chances) === 1,
    pick: <Item>(items: readonly Item[]) => items[dice(items.length) - 1]!,
    /** Never the same twice, and never the start of another. */
    word: () => `w${(words += 1)}x`,
  };
}

export type Random = ReturnType<typeof randomFrom>;

function valueFor(input: Input, random: Random): string {
  if (input.type === 'number') {
    const low = Math.max(input.min, 0);
    return String(
      random.oneIn(12) ? random.pick([input.min, input.max]) : random.between(low, Math.min(input.max, low + 12)),
    );
  }
  if (input.type === 'choice' && input.choices.length > 0 && !(input.open && random.oneIn(4))) {
    return quote(random.pick(input.choices).value);
  }
  return quote(random.word());
}

function typed({ name, style, input, optional }: Field, view: GmView, random: Random): string {
  if (optional && random.oneIn(2)) return '';
  if (style === 'positional') return valueFor(input, random);
  if (style === 'pairs') {
    const { key, min, max } = random.pick(view.sheet);
    return `${key}=${valueFor({ type: 'number', min, max }, random)}`;
  }
  return input.type === 'flag' || (style === 'keyword' && random.oneIn(2))
    ? name
    : `${name}=${valueFor(input, random)}`;
}

const fillIn = (form: Form, view: GmView, random: Random): string =>
  [form.prefix, ...form.fields.map((field) => typed(field, view, random))].filter(Boolean).join(' ');

export function choiceOf(prompt: PromptView, { id, value, input }: OptionView, random: Random): string {
  const given = input ? valueFor(input, random) : value && quote(value);
  return `choose #${prompt.id} ${id}${given ? `=${given}` : ''}`;
}

const pressable = (buttons: readonly Button[] = []): Play[] =>
  buttons.filter(({ refusal }) => !refusal).map(({ command }) => ({ text: command, promised: true }));

/** Kinds of play are drawn evenly, so that prompts get answered however many buttons there are. */
export function drawPlay(view: GmView, mayUse: (form: Form) => boolean, random: Random): Play {
  const { prompts, board } = view;
  const [moves, commands] = [view.moves.filter(mayUse), view.commands.filter(mayUse)];
  const fromForm = (forms: Form[]): Play[] =>
    forms.length > 0 ? [{ text: fillIn(random.pick(forms), view, random), promised: false }] : [];
  const fromButtons = (forms: Form[]): Play[] => {
    const offered = forms.map((form) => pressable(form.buttons)).filter((plays) => plays.length > 0);
    return offered.length > 0 ? random.pick(offered) : [];
  };
  const move = fromButtons(moves.filter(({ rolls }) => rolls));
  const { key, input } = random.pick(view.settings.filter((setting) => setting.input.type !== 'text'));
  const kinds = [
    move,
    fromButtons(moves),
    fromButtons(commands),
    fromForm(moves),
    fromForm(commands),
    fromForm(commands),
    prompts.flatMap((prompt) =>
      prompt.options.map((option) => ({ text: choiceOf(prompt, option, random), promised: true })),
    ),
    prompts.flatMap(({ buttons }) => pressable(buttons)),
    pressable([...(board?.buttons ?? []), ...(board?.foes ?? []).flatMap(({ buttons = [] }) => buttons)]),
    [
      ...move.map(({ text }) => ({ text: `secret ${text}`, promised: true })).slice(0, 1),
      ...move.map(({ text }) => ({ text: text.replace(/^as "[^"]*"/, 'group'), promised: false })).slice(0, 1),
      ...view.secrets.map(({ id }) => ({ text: `unveil #${id}`, promised: false })).slice(-1),
      ...prompts.map(({ id }) => ({ text: `dismiss #${id}`, promised: true })).slice(0, 1),
      { text: `setting ${key}=${valueFor(input, random)}`, promised: true },
    ],
  ];
  return random.pick(random.pick(kinds.filter((plays) => plays.length > 0)));
}
