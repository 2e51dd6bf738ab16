import { isRefusal } from '../../../shared/engine/refusal.ts';
import type { Reply } from '../../../shared/protocol.ts';
import type { ChatRecap, Recap } from '../../../shared/views/episodes.ts';
import { sendReply, type Route } from '../../web/route.ts';
import type { Context } from '../context.ts';
import { episodeView, recapMoment } from '../records.ts';
import { summarizeChat, viewerRollsOf } from './chat.ts';
import type { LedgerFollower } from './follow-ledger.ts';
import { summarizeParty } from './party.ts';
import { momentsOf, scopeOf, type Scope } from './scope.ts';

const MOMENTS_IN_RECAP = 200;
/** Room for every episode of a campaign, and its whole. */
const SCOPES_KEPT = 1000;
/** However fast chat rolls, its best are looked for no more often than this. */
const CHAT_FRESH_MS = 5000;

/** Shares one result per scope among all who ask while its version holds. */
function createCache<Value>(): (scope: Scope, version: string, build: () => Promise<Value>) => Promise<Value> {
  const kept = new Map<string, { version: string; value: Promise<Value> }>();
  return ({ campaign, episode }, version, build) => {
    const key = `${campaign.id} ${episode?.startedAt} ${episode?.number} ${episode?.endedAt}`;
    const old = kept.get(key);
    if (old?.version === version) return old.value;
    const value = build();
    value.catch(() => kept.delete(key));
    if (!old && kept.size >= SCOPES_KEPT) kept.clear();
    kept.set(key, { version, value });
    return value;
  };
}

/** The audience's recap: built by addition, and only from what the screen has already shown. */
export function recapRoute(
  context: Context,
  ledger: LedgerFollower,
  revision: () => number,
  tellOverlays: () => void,
): Route {
  const { clock, storage } = context;
  const castCache = createCache<Pick<Recap, 'party' | 'rolls' | 'spanMs' | 'moments' | 'momentCount'>>();
  const chatCache = createCache<ChatRecap>();
  let removals = 0;

  storage.viewerRolls.onRemove(() => {
    removals += 1;
    tellOverlays();
  });

  const castOf = (scope: Scope): ReturnType<typeof castCache> =>
    castCache(scope, `${revision()} ${ledger.revision()} ${ledger.unseen()?.number}`, async () => {
      const all = await ledger.lines();
      // Asked only now, as dice may have been thrown while the log was being read.
      const firstUnseen = ledger.unseen()?.number;
      const lines = firstUnseen === undefined ? all : all.filter(({ number }) => number < firstUnseen);
      const moments = await momentsOf(context, scope, lines);
      return {
        ...(await summarizeParty(lines, scope.episode)),
        momentCount: moments.length,
        moments: moments.slice(-MOMENTS_IN_RECAP).map((moment) => recapMoment(moment, scope.episodes)),
      };
    });

  async function chatOf(scope: Scope): Promise<ChatRecap> {
    const before = removals;
    const chat = await chatCache(scope, `${before} ${Math.floor(clock.monotonic() / CHAT_FRESH_MS)}`, () =>
      summarizeChat(scope.game, viewerRollsOf(context, scope.campaign.id, scope.episode)),
    );
    // Someone was banned meanwhile. Pages have been told to ask again; until then they get no names.
    return removals === before ? chat : { ...chat, best: [] };
  }

  return {
    method: 'get',
    path: '/api/v1/recap',
    who: 'anyone',
    async handle(request, response) {
      const scope = scopeOf(context, request.query.episode ?? 'latest');
      if (isRefusal(scope)) return sendReply(response, scope);
      const unseen = ledger.unseen();
      const reply: Reply<Recap> = {
        ok: true,
        campaign: scope.campaign.name,
        game: scope.game.id,
        episode: scope.episode && episodeView(scope.episode),
        episodes: scope.episodes.map(episodeView),
        ...(await castOf(scope)),
        chat: await chatOf(scope),
        staleInMs: unseen && Math.max(0, unseen.revealAt - clock.monotonic()),
      };
      sendReply(response, reply);
    },
  };
}
