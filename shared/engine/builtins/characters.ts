import { nextColor } from '../colors.ts';
import { defineBuiltin, type Builtin, type Context } from '../context.ts';
import { valuesSet, type Event } from '../events.ts';

import { LIMITS } from '../limits.ts';
import { isKey, nearest } from '../names.ts';
import { characterParam, optional, pairsParam, textParam } from '../params.ts';
import { listOf, sentences, shorten } from '../phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { BLANK_PROFILE, characterById, valueOf } from '../state.ts';
import { turnAfter } from '../turn.ts';
import { readInteger } from '../words.ts';
import { profileKeyOf, readName, readProfile } from './profile.ts';

/** Guessing is slow, and a party file may bring dozens of new skills at once. */
const MOST_GUESSES = 3;

type Pairs = readonly [string, string][];

/** The pairs that are numbers, by their key on the sheet. `null` takes a key off. */
function readValues({ game, state }: Context, pairs: Pairs): Map<string, number | null> | Refusal {
  const sheet = game.sheet(state);
  const values = new Map<string, number | null>();
  for (const [typed, text] of pairs.filter(([key]) => !profileKeyOf(key))) {
    const key = sheet.find((field) => field.key === typed || field.aliases.includes(typed))?.key ?? typed;
    if (!isKey(key)) {
      return refuse(
        'bad-argument',
        `"${shorten(key, 32)}" cannot be a key: use up to ${LIMITS.keyLength} letters, digits and hyphens.`,
      );
    }
    if (values.has(key)) return refuse('bad-argument', `${key} is given twice: keep one.`);
    const blank = game.blanks && Object.hasOwn(game.blanks, key) ? game.blanks[key] : null;
    const value = text === '' ? blank : readInteger(text);
    if (value === undefined || Math.abs(value ?? 0) > LIMITS.number) {
      return refuse(
        'bad-argument',
        `${key} must be a whole number up to ${LIMITS.number}, not "${shorten(text, 24)}".`,
      );
    }
    values.set(key, value);
  }
  return values;
}

/** Lets the game check and store the numbers, once `earlier` has happened, and names the keys that are new. */
function setValues(
  context: Context,
  id: string,
  earlier: Event[],
  pairs: Pairs,
  isNew: boolean,
): { events: Event[]; notes: string[] } | Refusal {
  const values = readValues(context, pairs);
  if (isRefusal(values)) return values;
  const { game } = context;
  const numbers = [...values].filter((entry): entry is [string, number] => entry[1] !== null);
  const dropped = [...values].filter(([, value]) => value === null);
  const before = characterById(context.after(earlier), id);
  const cleared = dropped.length > 0 ? [...earlier, valuesSet(before, Object.fromEntries(dropped))] : earlier;
  const turn = turnAfter({ ...context, character: before }, cleared);
  const { state, character } = turn;
  const events = numbers.length > 0 || isNew ? game.setValues(turn, Object.fromEntries(numbers), isNew) : [];
  if (isRefusal(events)) return events;
  if (Object.keys(characterById(turn.after(events), id).values).length > LIMITS.valuesPerCharacter) {
    return refuse(
      'limit',
      `A sheet holds at most ${LIMITS.valuesPerCharacter} numbers: drop one with key= and no value.`,
    );
  }

  const known = game.sheet(state).map(({ key }) => key);
  const fresh = numbers
    .map(([key]) => key)
    .filter((key) => (isNew ? !known.includes(key) : valueOf(character, key) === undefined))
    .map((key, index) => {
      const guess = known.includes(key) || index >= MOST_GUESSES ? undefined : nearest(key, known);
      return guess ? `${key} (did you mean ${guess}?)` : key;
    });
  return {
    events: [...cleared, ...events],
    notes: fresh.length > 0 ? [`New on the sheet: ${listOf(fresh, 'and')}`] : [],
  };
}

const ADD = defineBuiltin({
  name: 'add',
  title: 'Add a character',
  help: 'Adds a character. The keys are any number of theirs, and twitch, player, pronouns, color, traits, backgrounds and benched.',
  group: 'Characters',
  who: 'gm',
  params: { name: { ...textParam('Name'), usage: 'NAME' }, pairs: optional(pairsParam('Values')) },
  run(context, { name: typed, pairs = [] }) {
    const { state } = context;
    if (state.characters.length >= LIMITS.characters) {
      return refuse('limit', `A campaign holds at most ${LIMITS.characters} characters: !remove one first.`);
    }
    const name = readName(typed, state.characters);
    if (isRefusal(name)) return name;
    const given = readProfile(pairs, state.characters);
    if (isRefusal(given)) return given;
    const profile = { ...BLANK_PROFILE, name, color: nextColor(state), ...given };
    const id = context.newId();
    const set = setValues(context, id, [{ type: 'character-added', id, profile }], pairs, true);
    if (isRefusal(set)) return set;
    return {
      kind: 'action',
      events: set.events,
      message: sentences([`${profile.name} joins the party`, ...set.notes]),
    };
  },
});

const SET = defineBuiltin({
  name: 'set',
  title: 'Change a character',
  help: 'Changes any key that !add takes, or name. A key with no value is cleared.',
  group: 'Characters',
  who: 'gm',
  params: { character: characterParam(), pairs: pairsParam('A key=value') },
  run(context, { character: { id, name }, pairs }) {
    const others = context.state.characters.filter((other) => other.id !== id);
    const profile = readProfile(pairs, others);
    if (isRefusal(profile)) return profile;
    const earlier: Event[] = Object.keys(profile).length > 0 ? [{ type: 'profile-changed', id, profile }] : [];
    const set = setValues(context, id, earlier, pairs, false);
    if (isRefusal(set)) return set;
    const changes = pairs.map(
      ([key, text]) => `${key} ${text === '' ? 'cleared' : key === 'portrait' ? 'changed' : text}`,
    );
    return { kind: 'action', events: set.events, message: sentences([`${name}: ${changes.join(', ')}`, ...set.notes]) };
  },
});

const REMOVE = defineBuiltin({
  name: 'remove',
  title: 'Remove a character',
  help: 'Takes a character out of the campaign. For an absent player, !set NAME benched=yes is enough.',
  group: 'Characters',
  who: 'gm',
  params: { character: characterParam() },
  run: ({ game, state }, { character }) => ({
    kind: 'action',
    events: [...(game.forget?.(state, character) ?? []), { type: 'character-removed', id: character.id }],
    message: `${character.name} leaves the party.`,
  }),
});

export const CHARACTER_COMMANDS: readonly Builtin[] = [ADD, SET, REMOVE];
