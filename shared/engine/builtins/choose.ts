import { defineBuiltin, type CommandContext, type AnyDecision } from '../commands/context.ts';
import { promptClosed, type Event } from '../log/events.ts';
import type { Option } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { textParam } from '../commands/params.ts';
import { listOf, sentences } from '../text/phrasing.ts';
import { kindOf, notOpen } from '../commands/prompt-kinds.ts';
import { isRefusal, mapOrRefuse, refuse, type Refusal } from '../refusal.ts';
import { characterById, type Prompt } from '../state.ts';
import { hashNumberOf, unquoted } from '../text/words.ts';
import { candidatesFor, isNumbered, readPick, typedPicks, type Typed } from './picks.ts';

const USAGE = '!choose [#7] OPTION[=value] …';

const optionsOf = ({ game, state }: CommandContext, prompt: Prompt): Option[] =>
  kindOf(game, prompt).options(state, prompt);

const mayAnswer = ({ game, actor, byGm }: CommandContext, prompt: Prompt): boolean =>
  byGm || (prompt.characterId === actor.characterId && kindOf(game, prompt).answeredBy === 'player');

function findPrompt(context: CommandContext, id: number | undefined, first: Typed): Prompt | Refusal {
  const { game, state, character } = context;
  const notYours = refuse('forbidden', 'That choice is not yours to make: it is for the GM or for another player.');
  if (id !== undefined) {
    const named = state.prompts.find((prompt) => prompt.id === id);
    if (!named) return notOpen(id);
    return mayAnswer(context, named) ? named : notYours;
  }

  const open = state.prompts.filter((prompt) => !character || prompt.characterId === character.id);
  const own = open.filter((prompt) => mayAnswer(context, prompt));
  const withOptions = own.filter((prompt) => optionsOf(context, prompt).length > 0);
  if (isNumbered(first) && withOptions.length > 1) {
    const ids = listOf(withOptions.map((prompt) => `#${prompt.id}`));
    return refuse('ambiguous', `Several prompts are open: put ${ids} before the number.`);
  }
  const offers = (prompt: Prompt): boolean => candidatesFor(first, optionsOf(context, prompt)).length > 0;
  return (
    own.find(offers) ??
    (open.some(offers) ? notYours : undefined) ??
    own.find((prompt) => kindOf(game, prompt).whyNot?.(state, prompt, first)) ??
    withOptions[0] ??
    refuse('against-rules', 'There is nothing to choose right now.')
  );
}

function answer(outer: CommandContext, prompt: Prompt, typed: readonly Typed[]): AnyDecision {
  const kind = kindOf(outer.game, prompt);
  if (kind.pick === 'one' && typed.length > 1) {
    return refuse(
      'against-rules',
      `Pick exactly one option here, not ${typed.length}. A value is typed as option="two words".`,
    );
  }
  const character = characterById(outer.state, prompt.characterId);
  const context = { ...outer, character, prompt };
  const picks = mapOrRefuse(typed, (each) => readPick(context, prompt, each));
  if (isRefusal(picks)) return picks;
  const twice = picks.find((pick, index) => picks.findIndex(({ id }) => id === pick.id) < index);
  if (twice) return refuse('bad-argument', `"${twice.id}" is picked twice: name each option once.`);

  const answered = kind.answer?.(context, prompt, picks) ?? { events: [], effects: [] };
  if (isRefusal(answered)) return answered;
  const { effects } = answered;
  const roll = context.state.rolls.find(({ id }) => id === prompt.rollId);
  const shown: Event[] = roll
    ? effects.map((effect) => ({ type: 'roll-noted', id: roll.id, effect }))
    : effects.length > 0
      ? [context.announce(character, { title: kind.describe(context.state, prompt).title, tone: 'neutral', effects })]
      : [];
  return {
    kind: 'action',
    events: [promptClosed(prompt), ...shown, ...answered.events],
    message: `${character.name}: ${sentences(effects.length > 0 ? effects : picks.map(({ id }) => id))}`,
  };
}

export const CHOOSE = defineBuiltin({
  name: 'choose',
  title: 'Choose',
  help: 'Answers a prompt: the one named, else the oldest of yours that offers the option. Its number works too.',
  group: 'Prompts',
  who: 'player',
  raw: true,
  usage: USAGE,
  params: { options: textParam('Options', LIMITS.commandLength) },
  run(context, _args, typed) {
    const words = unquoted(typed);
    const id = words.map(hashNumberOf).find((each) => each !== undefined);
    const picks = typedPicks(words.filter((word) => hashNumberOf(word) === undefined));
    const [first] = picks;
    if (!first) return refuse('bad-argument', `Say what you pick: type ${USAGE}`);
    const prompt = findPrompt(context, id, first);
    return isRefusal(prompt) ? prompt : answer(context, prompt, picks);
  },
});
