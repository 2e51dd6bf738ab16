import { initialState } from '../../shared/engine/evolve.ts';
import type { Game } from '../../shared/engine/game.ts';
import { foldName } from '../../shared/engine/names.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { State } from '../../shared/engine/state.ts';
import { GAMES } from '../../shared/games/index.ts';
import { decodeText } from '../decode-text.ts';
import { excerpt, refuseAt } from './cells.ts';
import { columnFinder, wordsOf } from './columns.ts';
import type { Draft, Reading } from './draft.ts';
import { looksLikeJson, readJson } from './read-json.ts';
import { readTable } from './read-table.ts';

/** Fewer shared headers than this can be chance. */
const FOREIGN_COLUMNS = 3;

/** Text that was copied from a chat or a README comes inside a fence. */
const unfenced = (text: string): string => text.replace(/^\n{0,9}```\w*\n/, '').replace(/\n```\n{0,9}$/, '');

/** Another game, whose sheet explains the file better than this one's. */
function foreignGame(drafts: readonly Draft[], game: Game): Game | undefined {
  const columns = new Map(drafts.flatMap(({ cells }) => cells.map(({ column }) => [column.key, column.kind])));
  const keysOf = (wanted: string): string[] => [...columns.keys()].filter((key) => columns.get(key) === wanted);
  return GAMES.find((other) => {
    if (other.id === game.id) return false;
    const findColumn = columnFinder(other.sheet(initialState(other)));
    const theirs = keysOf('extra').filter((key) => findColumn(key)).length;
    return theirs >= FOREIGN_COLUMNS && theirs > keysOf('sheet').length;
  });
}

/** The title of the game that a file names, unless it is this one. */
function namedGame(named: string, game: Game): string | undefined {
  const wanted = wordsOf(excerpt(named)).join();
  const found = GAMES.find(({ id, title }) => [id, title].some((name) => wordsOf(name).join() === wanted));
  return found?.id === game.id ? undefined : (found?.title ?? `"${excerpt(named)}"`);
}

function refuseNamesakes(drafts: readonly Draft[]): Refusal | undefined {
  for (const draft of drafts) {
    const first = drafts.find(({ name }) => foldName(name) === foldName(draft.name));
    if (!first || first === draft) continue;
    const cause = `the name "${excerpt(draft.name)}" is also in ${first.place.toLowerCase()}: keep one, or rename one.`;
    return refuseAt(draft.place, cause, 'ambiguous');
  }
  return undefined;
}

/** Reads a party file as it was saved, whichever format it is in. */
export async function readParty(bytes: Buffer, game: Game, state: State): Promise<Reading | Refusal> {
  const decoded = decodeText(bytes);
  if (isRefusal(decoded)) return decoded;
  const text = unfenced(decoded);
  if (text.trim() === '') return refuse('bad-argument', 'The file is empty: save or export it again.');

  const extraKeys = state.characters.flatMap(({ values }) => Object.keys(values));
  const findColumn = columnFinder(game.sheet(state), extraKeys);
  const reading = looksLikeJson(text) ? readJson(text, findColumn) : await readTable(text, findColumn);
  if (isRefusal(reading)) return reading;
  if (reading.drafts.length === 0) return refuse('bad-argument', 'The file has no characters in it: add at least one.');

  const other = reading.game?.trim() ? namedGame(reading.game, game) : foreignGame(reading.drafts, game)?.title;
  if (other) {
    return refuse(
      'bad-argument',
      `This is a party for ${other}, and this campaign plays ${game.title}: switch campaign first.`,
    );
  }
  return refuseNamesakes(reading.drafts) ?? reading;
}
