import { defineBuiltin, type Builtin, type Context } from '../context.ts';
import { mayUse } from '../interpret.ts';
import { LIMITS } from '../limits.ts';
import { findCommand } from '../lookup.ts';
import { oddsOf } from '../odds.ts';
import { characterParam, optional, textParam } from '../params.ts';
import { listOf, sentences, titleOf } from '../phrasing.ts';
import { isRefusal, refuse } from '../refusal.ts';
import { findCharacter, type Character } from '../state.ts';
import { usageOf } from '../usage.ts';
import { keywordOf, unquoted } from '../words.ts';
import { planOf, readNamedMove } from './trial.ts';

const ODDS_USAGE = '!odds [NAME] MOVE';
const question = { group: 'Questions', who: 'anyone', presets: () => [] } as const;

const ODDS = defineBuiltin({
  ...question,
  name: 'odds',
  title: 'Odds',
  help: 'Tells the exact chance of each outcome of a move.',
  raw: true,
  usage: ODDS_USAGE,
  params: { character: optional(characterParam()), move: textParam('Move', LIMITS.commandLength) },
  run(context, _args, typed) {
    const named = readNamedMove(context, keywordOf(typed[0]) === 'as' ? typed.slice(1) : typed, ODDS_USAGE);
    if (isRefusal(named)) return named;
    const { actor, state } = context;
    const inCast = actor.role === 'gm' || actor.role === 'player';
    const character = named.characters[0] ?? context.character ?? findCharacter(state, actor.characterId);
    // Asking changes nothing, so a player may ask about any goal. A viewer's words must not come back in the answer.
    const plan = planOf({ ...context, character, byGm: inCast }, inCast ? named.words : named.words.slice(0, 1));
    if (isRefusal(plan)) return plan;
    const chances = oddsOf(plan, context.game.outcomes).map(
      ({ verdict, ways, of }) => `${verdict} ${Number(((100 * ways) / of).toFixed(1))}% (${ways}/${of})`,
    );
    const subject = `${named.move.title}${plan.detail ? ` (${plan.detail})` : ''}${character ? ` for ${character.name}` : ''}`;
    return { kind: 'info', message: `${subject}: ${chances.join(', ')}.` };
  },
});

function overview({ catalog, actor }: Context): string {
  const usable = catalog.commands.filter((command) => mayUse(actor, command) && command.name !== 'help');
  const names = (commands: typeof usable): string =>
    [...new Set(commands.map(({ name }) => `!${name.split(' ')[0]}`))].join(' ');
  const moves = names(usable.filter(({ kind }) => kind === 'move'));
  const heading = actor.role === 'gm' || actor.role === 'player' ? 'Moves' : 'Roll for show';
  return `!help WORD explains one. ${heading}: ${moves}. Also: ${names(usable.filter(({ kind }) => kind !== 'move'))}.`;
}

const HELP = defineBuiltin({
  ...question,
  name: 'help',
  title: 'Help',
  help: 'Lists what you can type, or explains one command.',
  raw: true,
  params: { command: optional({ ...textParam('Command'), usage: 'COMMAND' }) },
  run(context, _args, typed) {
    const words = unquoted(typed);
    if (words.length === 0) return { kind: 'info', message: overview(context) };
    const family = context.catalog.families.get(keywordOf(words[0])?.replace(/^!/, '') ?? '');
    const found = findCommand(context.catalog, words);
    if (!isRefusal(found)) return { kind: 'info', message: `Type ${usageOf(found.command)} — ${found.command.help}` };
    return family ? { kind: 'info', message: `Type ${listOf(family.map(usageOf))}.` } : found;
  },
});

function sheetText({ game, state }: Context, character: Character): string {
  const { meters, counters, tags, values } = game.standing(state, character);
  const told = new Set([...meters, ...counters].map(({ key }) => key));
  const fields = game.sheet(state);
  const numbers = Object.entries(values)
    .filter(([key]) => !told.has(key) && Object.hasOwn(character.values, key))
    .map(([key, value]) => `${fields.find((field) => field.key === key)?.label ?? titleOf(key)} ${value}`);
  const lists = [
    [
      ...meters.map(({ label, value, max }) => `${label} ${value}/${max}`),
      ...counters
        .filter(({ style, value }) => style === 'tokens' || value > 0)
        .map(({ label, value }) => `${label} ${value}`),
      ...tags.map(({ label }) => label),
    ],
    numbers,
    [...character.traits, ...character.backgrounds],
    (game.items?.(state) ?? []).filter(({ characterId }) => characterId === character.id).map(({ name }) => name),
  ];
  return `${character.name}: ${sentences(lists.filter((list) => list.length > 0).map((list) => list.join(', ')))}`;
}

const SHEET = defineBuiltin({
  ...question,
  name: 'sheet',
  title: 'Sheet',
  help: "Tells a character's numbers and conditions: your own, unless one is named.",
  params: { character: optional(characterParam()) },
  run(context, args) {
    const character = args.character ?? context.character ?? findCharacter(context.state, context.actor.characterId);
    if (!character) return refuse('bad-argument', 'Say whose sheet: type !sheet NAME.');
    return { kind: 'info', message: sheetText(context, character) };
  },
});

export const QUESTIONS: readonly Builtin[] = [ODDS, SHEET, HELP];
