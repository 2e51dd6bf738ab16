// Wires the parts together. They know the table and the services, never one another.
import type { Dice } from '../shared/engine/command.ts';
import { createBackups } from './backups/index.ts';
import { createCampaignFiles } from './campaign-file/index.ts';
import type { Clock } from './clock.ts';
import { createDeck } from './deck/index.ts';
import { createEpisodes } from './episodes/index.ts';
import { createKeys } from './keys/index.ts';
import { messageOf, type Logger } from './logger.ts';
import { createLook } from './look/index.ts';
import { createObs } from './obs/index.ts';
import { createParty } from './party/index.ts';
import { createPlayers } from './players/index.ts';
import { createRules } from './rules/index.ts';
import type { Feature, Services } from './services.ts';
import { faultOf } from './store/database.ts';
import { openStore, unusable, type Store } from './store/store.ts';
import { StorageError } from './store/types.ts';
import { createTable, type TableParts } from './table/table.ts';
import type { Table } from './table/types.ts';
import { createTwitch } from './twitch/index.ts';
import { UserError } from './user-error.ts';
import { apiRoutes } from './web/api.ts';
import { loadGmToken } from './web/gm-token.ts';
import { createListener, type Listener } from './web/listener.ts';
import type { Place } from './web/network.ts';
import type { Route } from './web/route.ts';
import { feedPages } from './web/table-feed.ts';
import { createWeb } from './web/web.ts';

export interface AppOptions extends Place {
  /** The folder that everything is stored in. */
  data: string;
  /** The folder of built pages. */
  pages: string;
  channel?: string;
  /** The path of a house-rules file. */
  rules?: string;
  env: Services['env'];
  clock: Clock;
  dice: Dice;
  logger: Logger;
}

export interface App {
  services: Services;
  routes: readonly Route[];
  gmToken(): string;
  close(): Promise<void>;
}

type Closer = () => void | Promise<void>;

/** Damage inside an entry can leave it readable, and only shows when it is replayed. */
function openTable(parts: TableParts): Table {
  try {
    return createTable(parts);
  } catch (error) {
    if (error instanceof StorageError) throw error;
    const advice = unusable(parts.store.folder, 'damaged').message;
    throw new UserError(`The campaign could not be replayed (${messageOf(error)}), most likely because ${advice}`);
  }
}

async function assemble(
  options: AppOptions,
  store: Store,
  listener: Listener,
  closers: Closer[],
): Promise<Omit<App, 'close'>> {
  const { clock, dice, logger, env, pages } = options;
  const token = loadGmToken(store.folder, env, !store.fault);
  const table = openTable({ store, clock, dice, logger });
  const web = createWeb({ listener, pages, table, token, clock, logger });
  closers.push(web.close);
  const services: Services = { ...web.services, table, storage: store, clock, dice, logger, env };
  feedPages(services, store.fault);

  const features: Feature[] = [];
  function add<Part extends Feature>(feature: Part): Part {
    features.push(feature);
    closers.push(() => feature.close?.());
    return feature;
  }
  const { actions, onChange } = add(createKeys(services));
  const twitch = add(createTwitch(services, { channel: options.channel }));
  const { clocks, saveReplay, addChapter } = add(createObs(services, actions, onChange));
  add(createDeck(services, actions, onChange));
  add(createEpisodes(services, { clocks, saveReplay, addChapter, placeMarker: twitch.placeMarker }, twitch.flush));
  add(createCampaignFiles(services, store, twitch.flush));
  add(createBackups(services, store));
  add(createLook(services));
  add(createParty(services));
  add(createPlayers(services));
  add(await createRules(services, options.rules));

  const routes = await web.listen([
    ...apiRoutes(services, twitch.viewerRolls),
    ...features.flatMap((feature) => feature.routes),
  ]);
  if (store.fault) logger.warn(store.fault);
  for (const feature of features) feature.start?.();
  return { services, routes, gmToken: token.value };
}

export async function startApp(options: AppOptions): Promise<App> {
  const store = openStore(options.data);
  const listener = createListener(options);
  const closers: Closer[] = [store.close, listener.close];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).toReversed()) {
      try {
        await closer();
      } catch (error) {
        options.logger.error('stopping', error);
      }
    }
  }

  try {
    return { ...(await assemble(options, store, listener, closers)), close };
  } catch (error) {
    await close();
    if (!(error instanceof StorageError)) throw error;
    throw faultOf(error) === 'damaged' ? unusable(store.folder, 'damaged') : new UserError(error.message);
  }
}
