import { LIMITS } from '../../shared/engine/limits.ts';
import { titleOf } from '../../shared/engine/phrasing.ts';
import type { Profile } from '../../shared/engine/state.ts';
import { cleanText } from '../../shared/engine/words.ts';
import type { SheetField } from '../../shared/views/form.ts';
import type { Column } from './draft.ts';

/** In the order of an export, each with the other headers that people give it. */
const PROFILE_HEADERS: Readonly<Record<keyof Profile, readonly string[]>> = {
  name: ['character', 'character name', 'char', 'char name', 'pc', 'pc name'],
  player: ['player name', 'played by'],
  pronouns: ['pronoun'],
  twitch: ['twitch login', 'twitch name', 'twitch username', 'twitch user', 'twitch handle', 'login'],
  traits: ['trait'],
  backgrounds: ['background'],
  color: ['colour'],
  benched: ['absent'],
  portrait: [],
};

export const PROFILE_COLUMNS = (Object.keys(PROFILE_HEADERS) as (keyof Profile)[]).map((key) => ({
  kind: 'profile' as const,
  key,
  label: titleOf(key),
}));

const LONGEST_HEADER = 60;

export type FindColumn = (header: string) => Column | undefined;

export const wordsOf = (header: string): string[] =>
  header
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** `Max HP`, `max_hp`, `MaxHP` and `HP (max)` each share a spelling with `max-hp`. */
const spellingsOf = (words: readonly string[]): string[] => [words.join(''), [...words].sort().join('')];

/** `extraKeys` are the numbers that characters already have beside the sheet. */
export function columnFinder(sheet: readonly SheetField[], extraKeys: readonly string[] = []): FindColumn {
  const columns = new Map<string, Column>();
  function learn(column: Column, headers: readonly string[]): void {
    for (const spelling of headers.map(wordsOf).flatMap(spellingsOf)) {
      if (spelling !== '' && !columns.has(spelling)) columns.set(spelling, column);
    }
  }
  for (const column of PROFILE_COLUMNS) learn(column, [column.key, ...PROFILE_HEADERS[column.key]]);
  for (const { key, label } of sheet) learn({ kind: 'sheet', key, label }, [key]);
  for (const { key, label, aliases } of sheet) learn({ kind: 'sheet', key, label }, [label, ...aliases]);

  const extras = new Set(extraKeys);
  const find = (words: readonly string[]): Column | undefined =>
    spellingsOf(words)
      .map((spelling) => columns.get(spelling))
      .find(Boolean);

  return (header) => {
    if (header === '' || header.length > LONGEST_HEADER) return undefined;
    const words = wordsOf(header);
    const extra = extraColumn(header);
    return (
      find(words) ??
      (extra && extras.has(extra.key) ? extra : undefined) ??
      find(words.filter((word) => !/^(?:mod|modifier|current)$/.test(word))) ??
      find(wordsOf(header.replace(/[([].*[)\]]/, '')))
    );
  };
}

/** The number beside the sheet that a header would name, if it can be a key at all. */
export function extraColumn(header: string): Column | undefined {
  const key = cleanText(header.slice(0, LONGEST_HEADER)).toLowerCase().replace(/[ _]/g, '-');
  const usable = key.length <= LIMITS.keyLength && /^\p{L}[\p{L}\p{M}\p{N}-]*$/u.test(key);
  return usable ? { kind: 'extra', key, label: titleOf(key) } : undefined;
}
