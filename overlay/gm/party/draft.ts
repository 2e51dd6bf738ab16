import { quote, readInteger } from '../../../shared/engine/words.ts';
import type { GmCharacter } from '../../../shared/views/audiences.ts';
import type { SheetField } from '../../../shared/views/form.ts';

/** A character as text, by the keys that `!set` takes. */
export type Sheet = ReadonlyMap<string, string>;

/** Numbers that the sheet does not list. One that is an alias of a listed number is worked out from it. */
export function extraKeys(character: GmCharacter | undefined, sheet: readonly SheetField[]): string[] {
  const listed = new Set(sheet.flatMap(({ key, aliases }) => [key, ...aliases]));
  return Object.keys(character?.entered ?? {}).filter((key) => !listed.has(key));
}

export function sheetOf(character: GmCharacter | undefined): Sheet {
  if (!character) return new Map();
  const {
    name,
    player = '',
    pronouns = '',
    twitch = '',
    color,
    portrait = '',
    traits,
    backgrounds,
    entered,
  } = character;
  return new Map([
    ...Object.entries(entered).map(([key, value]): [string, string] => [key, String(value)]),
    ...Object.entries({ name, player, pronouns, twitch, color }),
    ['portrait', portrait.split('/').at(-1) ?? ''],
    ['traits', traits.join(', ')],
    ['backgrounds', backgrounds.join(', ')],
  ]);
}

const pair = ([key, value]: [string, string]): string =>
  `${key}=${value === '' || readInteger(value) !== undefined ? value : quote(value)}`;

/** Sends only what was edited, so that a hit taken meanwhile is not written over. Nothing, if nothing differs. */
export function saveCommand(character: GmCharacter | undefined, edits: Sheet): string | undefined {
  const saved = sheetOf(character);
  const changes = [...edits]
    .map(([key, value]): [string, string] => [key, value.trim()])
    .filter(([key, value]) => value !== (saved.get(key) ?? ''));
  if (character) return changes.length > 0 ? ['set', quote(character.name), ...changes.map(pair)].join(' ') : undefined;
  const name = edits.get('name')?.trim();
  return name ? ['add', quote(name), ...changes.filter(([key]) => key !== 'name').map(pair)].join(' ') : undefined;
}
