import * as z from 'zod';
import { findCharacter } from '../../shared/engine/state.ts';
import { newSecret, sameSecret } from '../secrets.ts';
import type { Storage } from '../store/types.ts';
import type { Snapshot } from '../table/types.ts';

const LINK = z.object({ campaign: z.number(), characterId: z.string(), key: z.string().min(1) });
export type Link = z.infer<typeof LINK>;

export interface Links {
  of(campaign: number): Link[];
  find(key: string): Link | undefined;
  /** The character's link, made now if they have none. */
  ensure(campaign: number, characterId: string): Link;
  /** Returns the links that it ended. */
  revoke(campaign: number, characterId: string): Link[];
  /** Ends the links to characters that this campaign does not have, whose ids someone else could be given. */
  prune(snapshot: Snapshot): Link[];
}

export function createLinks(storage: Storage): Links {
  const stored = storage.secret('player-links', z.array(LINK), []);
  let links = stored.get();

  function save(next: Link[]): void {
    stored.set(next);
    links = next;
  }

  const of = (campaign: number): Link[] => links.filter((link) => link.campaign === campaign);

  function end(ended: Link[]): Link[] {
    if (ended.length > 0) save(links.filter((link) => !ended.includes(link)));
    return ended;
  }

  return {
    of,
    find: (key) => links.find((link) => sameSecret(key, link.key)),
    ensure(campaign, characterId) {
      const known = of(campaign).find((link) => link.characterId === characterId);
      if (known) return known;
      const link = { campaign, characterId, key: newSecret() };
      save([...links, link]);
      return link;
    },
    revoke: (campaign, characterId) => end(of(campaign).filter((link) => link.characterId === characterId)),
    prune: ({ campaign, state }) => end(of(campaign.id).filter((link) => !findCharacter(state, link.characterId))),
  };
}
