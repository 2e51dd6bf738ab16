import { evolve, initialState } from '../../shared/engine/evolve.ts';
import type { Game } from '../../shared/engine/game.ts';
import { liveActions, type Entry } from '../../shared/engine/history.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { shorten } from '../../shared/engine/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { gmView } from '../../shared/engine/views.ts';
import { cleanText } from '../../shared/engine/words.ts';
import { GAMES } from '../../shared/games/index.ts';
import type { CampaignView } from '../../shared/views/desk.ts';
import { decodeText } from '../decode-text.ts';
import { FORMAT } from '../store/format.ts';
import { putRawRecord } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { insertViewerRolls, MOST_VIEWER_ROLLS } from '../store/viewer-rolls.ts';
import { nameRefusal } from '../table/controls.ts';
import { flawIn, HEADER, type CampaignFile } from './schema.ts';

const broken = (where: string): Refusal =>
  refuse('bad-argument', `The campaign file is damaged at ${where}, so nothing was imported: export it again.`);

function parse(bytes: Buffer): CampaignFile | Refusal {
  const text = decodeText(bytes);
  if (isRefusal(text)) return text;
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse('bad-argument', 'That file is not whole JSON: choose a campaign.json as Tablecue exported it.');
  }
  const format = HEADER.safeParse(data).data?.format;
  if (format === undefined) {
    return refuse(
      'bad-argument',
      'That is not a campaign.json of Tablecue: a party file is loaded with "tablecue party".',
    );
  }
  if (format > FORMAT)
    return refuse('bad-argument', 'That campaign was saved by a newer Tablecue: update, then import it.');
  const flaw = flawIn(data);
  // The data itself rather than the schema's copy of it, so that it exports again byte for byte.
  return flaw ? broken(shorten(flaw.join('.'), 80)) : (data as CampaignFile);
}

/** The index of the first entry that could not have followed the ones before it. */
function firstImpossible(game: Game, entries: readonly Entry[]): number {
  const live: number[] = [];
  let undone: number[] = [];
  return entries.findIndex((entry, index) => {
    if (entry.number !== index + 1) return true;
    if (entry.kind !== 'action') {
      const [from, to] = entry.kind === 'undo' ? [live, undone] : [undone, live];
      to.push(entry.target);
      return from.pop() !== entry.target;
    }
    const parent = live.at(-1) ?? 0;
    live.push(entry.number);
    undone = [];
    return entry.parent !== parent || entry.events.some((event) => event.type === 'game' && !game.isEvent(event.event));
  });
}

function refusalOf({ game: id, entries }: CampaignFile): Refusal | undefined {
  const game = GAMES.find((each) => each.id === id);
  if (!game) return refuse('bad-argument', `This Tablecue has no game "${shorten(id, 32)}": update, then import it.`);
  const impossible = firstImpossible(game, entries);
  if (impossible >= 0) return broken(`entries.${impossible}`);
  try {
    const state = liveActions(entries).reduce((each, { events }) => evolve(game, each, events), initialState(game));
    gmView(game, state, state.characters[0]?.id);
    return undefined;
  } catch {
    return broken('its entries, which do not add up to a campaign');
  }
}

function freeName({ campaigns }: Store, wanted: string): string | Refusal {
  const base = cleanText(wanted) || 'Imported';
  for (let copy = 1; ; copy += 1) {
    const name = copy === 1 ? base : `${shorten(base, LIMITS.nameLength - 4)} ${copy}`;
    const refusal = nameRefusal(campaigns, name);
    if (refusal?.code !== 'against-rules') return refusal ?? name;
  }
}

/** Adds the file as a new campaign, whole or not at all. It never replaces one: a taken name gets a number. */
export function importCampaign(store: Store, bytes: Buffer): CampaignView | Refusal {
  const file = parse(bytes);
  if (isRefusal(file)) return file;
  const name = refusalOf(file) ?? freeName(store, file.name);
  if (isRefusal(name)) return name;

  const { campaigns, database } = store;
  return database.transaction(() => {
    const campaign = campaigns.create(name, file.game);
    const firstSeq = campaigns.lastSeq();
    for (const entry of file.entries) campaigns.append(campaign.id, firstSeq + entry.number, entry);
    for (const record of file.records) putRawRecord(database, campaign.id, record);
    insertViewerRolls(database, campaign.id, file.viewerRolls.slice(-MOST_VIEWER_ROLLS));
    return campaign;
  });
}
