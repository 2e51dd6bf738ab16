import * as z from 'zod';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { findCharacter } from '../../shared/engine/state.ts';
import { newSecret, sameSecret } from '../secrets.ts';
import { StorageError, type Storage } from '../store/types.ts';
import type { Snapshot } from '../table/types.ts';

const LINK = z.object({ campaign: z.number(), characterId: z.string(), key: z.string().min(1) });
export type Link = z.infer<typeof LINK>;

export interface Links {
  of(campaign: number): Link[];
  find(key: string): Link | undefined;
  /** The character's link, made now if they have none. */
  ensure(campaign: number, characterId: string): Link;
  revoke(link: Link): Refusal | undefined;
  /** Ends the links to characters that this campaign does not have, whose ids someone else could be given. */
  prune(snapshot: Snapshot): void;
}

export function createLinks(storage: Storage, onEnded: (ended: readonly Link[]) => void): Links {
  const stored = storage.secret('player-links', z.array(LINK), []);
  let links = stored.get();

  const of = (campaign: number): Link[] => links.filter((link) => link.campaign === campaign);

  /** A link dies even when the disk refuses to hear of it. */
  function end(ended: readonly Link[]): Refusal | undefined {
    if (ended.length === 0) return undefined;
    links = links.filter((link) => !ended.includes(link));
    onEnded(ended);
    try {
      stored.set(links);
      return undefined;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return refuse('storage', `The link is dead for now, but a restart would bring it back. ${error.message}`);
    }
  }

  return {
    of,
    find: (key) => links.find((link) => sameSecret(key, link.key)),
    ensure(campaign, characterId) {
      const known = of(campaign).find((link) => link.characterId === characterId);
      if (known) return known;
      const link = { campaign, characterId, key: newSecret() };
      stored.set([...links, link]);
      links = [...links, link];
      return link;
    },
    revoke: (link) => end([link]),
    prune: ({ campaign, state }) => end(of(campaign.id).filter((link) => !findCharacter(state, link.characterId))),
  };
}
