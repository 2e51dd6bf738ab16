import { quote, readInteger } from '../../../shared/engine/text/words.ts';
import type { Failure } from '../../../shared/protocol.ts';
import type { GmCharacter } from '../../../shared/engine/views/audiences.ts';
import type { DeskView } from '../../../shared/protocol/desk.ts';
import type { SheetField } from '../../../shared/engine/views/form.ts';
import { Draft } from '../../common/draft.ts';
import type { Desk } from '../desk.ts';

/** A character as text, by the keys that `!set` takes. */
export type Sheet = Readonly<Record<string, string | undefined>>;

const PROFILE = ['name', 'player', 'pronouns', 'twitch', 'color', 'portrait', 'traits', 'backgrounds'];

/** Numbers that the sheet does not list. One that is an alias of a listed number is worked out from it. */
export function extraKeys(values: Sheet, sheet: readonly SheetField[]): string[] {
  const listed = new Set([...PROFILE, ...sheet.flatMap(({ key, aliases }) => [key, ...aliases])]);
  return Object.keys(values).filter((key) => !listed.has(key));
}

function sheetOf(character: GmCharacter | undefined): Sheet {
  if (!character) return {};
  const { name, player, pronouns, twitch, color, portrait, traits, backgrounds, entered } = character;
  return {
    ...Object.fromEntries(Object.entries(entered).map(([key, value]) => [key, String(value)])),
    name,
    player,
    pronouns,
    twitch,
    color,
    portrait: portrait?.split('/').at(-1),
    traits: traits.join(', '),
    backgrounds: backgrounds.join(', '),
  };
}

/** With no character, a new one's. */
export const sheetDraft = ({ campaign }: DeskView, character: GmCharacter | undefined): Draft<Sheet> =>
  new Draft([campaign.id, 'character', character?.id], sheetOf(character));

const pair = ([key, value]: [string, string]): string =>
  `${key}=${value === '' || readInteger(value) !== undefined ? value : quote(value)}`;

/** Sends only what was edited, so that a hit taken meanwhile is not written over. Nothing, if nothing differs. */
export function saveCommand(character: GmCharacter | undefined, edits: Sheet): string | undefined {
  const saved = sheetOf(character);
  const changes = Object.entries(edits)
    .map(([key, value = '']): [string, string] => [key, value.trim()])
    .filter(([key, value]) => value !== (saved[key] ?? ''));
  if (character) return changes.length > 0 ? ['set', quote(character.name), ...changes.map(pair)].join(' ') : undefined;
  const name = edits.name?.trim();
  return name ? ['add', quote(name), ...changes.filter(([key]) => key !== 'name').map(pair)].join(' ') : undefined;
}

const NAMELESS: Failure = { ok: false, error: { code: 'bad-argument', message: 'A new character needs a name.' } };

/** Says whether the server now has all that was typed. */
export const saveSheet = (desk: Desk, character: GmCharacter | undefined, draft: Draft<Sheet>): Promise<boolean> =>
  draft.send(async () => {
    const command = saveCommand(character, draft.edits);
    return command ? desk.command(command) : character ? { ok: true } : NAMELESS;
  });
