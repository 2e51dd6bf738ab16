import type { Game } from '../../../shared/engine/game.ts';
import { foldName } from '../../../shared/engine/text/names.ts';
import { titleOf } from '../../../shared/engine/text/phrasing.ts';
import type { Character, Profile, State } from '../../../shared/engine/state.ts';
import type { Form, SheetField } from '../../../shared/engine/views/form.ts';
import { PROFILE_COLUMNS } from './columns.ts';
import { PARTY_FORMAT } from './read-json.ts';
import { guardText } from './spreadsheet-text.ts';
import { ownerField } from './import-commands.ts';

const NOT_TYPED: readonly string[] = ['color', 'benched', 'portrait'] satisfies (keyof Profile)[];

/** The numbers as `!set` takes them back. One that goes by an alias of the sheet's is worked out from that. */
function valuesOf(game: Game, state: State, character: Character): Map<string, number> {
  const sheet = game.sheet(state);
  const shown = new Map(Object.entries(game.standing(state, character).values));
  const taken = new Set(sheet.flatMap(({ key, aliases }) => [key, ...aliases]));
  const onSheet = sheet.flatMap(({ key }) => {
    const value = shown.get(key);
    return value === undefined ? [] : [[key, value] as const];
  });
  return new Map([...onSheet, ...Object.entries(character.values).filter(([key]) => !taken.has(key))]);
}

/** A label may say less than its key, and then the key is what must come back. */
const headerOf = ({ key, label }: SheetField): string => (foldName(label) === foldName(key) ? label : titleOf(key));

function textOf(value: Profile[keyof Profile]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return guardText(Array.isArray(value) ? value.join(', ') : value);
}

async function csvOf(rows: (string | number | undefined)[][]): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  // Without the byte-order mark, Excel takes UTF-8 for Windows-1252. Where it splits at semicolons, quotes hold them.
  return stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /;/ });
}

/** The header of a party's table, and nothing below it that could be imported by mistake. */
export function partyTemplate(game: Game, state: State): Promise<string> {
  const profile = PROFILE_COLUMNS.filter(({ key }) => !NOT_TYPED.includes(key)).map(({ label }) => label);
  return csvOf([[...profile, ...game.sheet(state).map(headerOf)]]);
}

export function partyCsv(game: Game, state: State): Promise<string> {
  const sheet = game.sheet(state);
  const party = state.characters.map((character) => ({ character, values: valuesOf(game, state, character) }));
  const sheetKeys = sheet.map(({ key }) => key);
  const keys = [...new Set([...sheetKeys, ...party.flatMap(({ values }) => [...values.keys()])])];
  return csvOf([
    [...PROFILE_COLUMNS.map(({ label }) => label), ...sheet.map(headerOf), ...keys.slice(sheet.length)],
    ...party.map(({ character, values }) => [
      ...PROFILE_COLUMNS.map(({ key }) => textOf(character[key])),
      ...keys.map((key) => values.get(key)),
    ]),
  ]);
}

export function partyJson(game: Game, state: State, itemForms: readonly Form[]): string {
  const items = game.items?.(state) ?? [];
  const itemsOf = (character: Character): object[] =>
    itemForms.flatMap((form) =>
      items
        .filter((item) => item.characterId === character.id && item.form === form.name)
        .map(({ values }) => ({
          form: form.name,
          values: Object.fromEntries(Object.entries(values).filter(([name]) => name !== ownerField(form))),
        })),
    );
  const characters = state.characters.map((character) => ({
    ...Object.fromEntries(PROFILE_COLUMNS.map(({ key }) => [key, character[key]])),
    values: Object.fromEntries(valuesOf(game, state, character)),
    conditions: character.conditions,
    items: itemsOf(character),
  }));
  return `${JSON.stringify({ format: PARTY_FORMAT, game: game.id, characters }, undefined, 2)}\n`;
}
