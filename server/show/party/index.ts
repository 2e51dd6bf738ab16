import { initialState } from '../../../shared/engine/log/evolve.ts';
import { listOf } from '../../../shared/engine/text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { GAMES } from '../../../shared/games/index.ts';
import { PARTY_FILE_BYTES } from '../../../shared/protocol/party.ts';
import type { Feature, Services } from '../../services.ts';
import type { Snapshot } from '../../table/types.ts';
import { queryText } from '../../web/query.ts';
import { bodyOf, sendReply, type Route } from '../../web/route.ts';
import { partyCsv, partyJson, partyTemplate } from './export-party.ts';
import { importParty, itemFormsOf } from './import-party.ts';
import { createPortraits } from './portraits.ts';

/** The current campaign's settings may change its sheet, so its own game gets that one. */
function templateOf({ game, state }: Snapshot, wanted: unknown = game.id): Promise<string> | Refusal {
  if (wanted === game.id) return partyTemplate(game, state);
  const other = GAMES.find(({ id }) => id === wanted);
  return other
    ? partyTemplate(other, initialState(other))
    : refuse('unknown-name', `There is no such game: use ${listOf(GAMES.map(({ id }) => id))}.`);
}

export function createParty(services: Services): Feature {
  const { table } = services;
  const portraits = createPortraits(services);
  let latest: Promise<unknown> = Promise.resolve();

  const download = (
    path: string,
    write: (snapshot: Snapshot, game: unknown) => Promise<string> | string | Refusal,
  ): Route => ({
    method: 'get',
    path,
    who: 'gm',
    async handle(request, response) {
      const file = await write(table.snapshot(), request.query.game);
      if (isRefusal(file)) sendReply(response, file);
      else response.attachment(path).send(file);
    },
  });

  const upload: Route = {
    method: 'post',
    path: '/api/v1/party',
    who: 'gm',
    maxBytes: PARTY_FILE_BYTES,
    async handle(request, response) {
      const mode = request.query.preview === undefined ? 'import' : 'preview';
      const choices = { encoding: queryText(request, 'encoding'), sheet: queryText(request, 'sheet') };
      // One at a time, since each takes a process.
      const mine = latest.then(() => importParty({ table, portraits }, bodyOf(request), mode, choices));
      latest = mine.catch(() => {});
      sendReply(response, await mine);
    },
  };

  return {
    routes: [
      ...portraits.routes,
      upload,
      download('/api/v1/party/template.csv', templateOf),
      download('/api/v1/export/party.csv', ({ game, state }) => partyCsv(game, state)),
      download('/api/v1/export/party.json', ({ game, state }) => partyJson(game, state, itemFormsOf(table))),
    ],
  };
}
