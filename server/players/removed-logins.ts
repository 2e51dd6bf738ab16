// `gms=` and `twitch=` are in the log, which a restore winds back. Who was removed from them is kept where it cannot.
import * as z from 'zod';
import type { Event } from '../../shared/engine/events.ts';
import { listOf } from '../../shared/engine/phrasing.ts';
import { gmLogins } from '../../shared/engine/settings.ts';
import type { State } from '../../shared/engine/state.ts';
import type { Services } from '../services.ts';
import type { Campaigns } from '../store/campaigns.ts';
import { ifDiskAllows, type Preference, type Storage } from '../store/types.ts';
import type { Snapshot } from '../table/types.ts';

const MOST_REMEMBERED = 2000;

/** Written like `gm ana` or `player bo`. */
type Right = `${'gm' | 'player'} ${string}`;

export interface RemovedLogins {
  /** Notes whom an action removed or let in. */
  follow(before: State, after: Snapshot): void;
  /** Removes again, as an action of the GM, whoever a restore brought back to this campaign. Returns what it did. */
  keepOut(): string | undefined;
}

/** Null until what release 0.1.0 left in the logs is carried over. */
const storedRemovals = (secret: Storage['secret']): Preference<string[] | null> =>
  secret('removed-logins', z.array(z.string()).nullable(), null);

/** A restore can free a campaign's id for another, so the time that it began is part of the key. */
const keyOf = (campaigns: Campaigns, campaign: number, right: Right): string =>
  `${campaign} ${campaigns.log(campaign).entry(1).at} ${right}`;

const rightsIn = (state: State): Right[] => [
  ...gmLogins(state).map((login): Right => `gm ${login}`),
  ...state.characters.flatMap(({ twitch }): Right[] => (twitch ? [`player ${twitch}`] : [])),
];

function rightsGivenBy(event: Event): Right[] {
  if (event.type === 'settings-changed')
    return (event.settings.gms?.split(',') ?? []).filter(Boolean).map((login): Right => `gm ${login}`);
  const hasProfile = event.type === 'character-added' || event.type === 'profile-changed';
  return hasProfile && event.profile.twitch ? [`player ${event.profile.twitch}`] : [];
}

const without = (rights: Iterable<Right>, others: readonly Right[]): Right[] =>
  [...rights].filter((right) => !others.includes(right));

/** Finds in the logs whom release 0.1.0 removed. */
export function carryOverRemovedLogins(
  secret: Storage['secret'],
  campaigns: Campaigns,
  stateOf: (campaign: number) => State | undefined,
): void {
  const stored = storedRemovals(secret);
  if (stored.get()) return;
  const removed = campaigns.list().flatMap(({ id }) => {
    const given = new Set<Right>();
    try {
      for (const entry of campaigns.entries(id))
        if (entry.kind === 'action') for (const right of entry.events.flatMap(rightsGivenBy)) given.add(right);
    } catch {
      // What lies before the damage still counts.
    }
    const state = given.size > 0 ? stateOf(id) : undefined;
    return state ? without(given, rightsIn(state)).map((right) => keyOf(campaigns, id, right)) : [];
  });
  stored.set(removed.slice(-MOST_REMEMBERED));
}

export function createRemovedLogins({ table, storage, logger }: Services, campaigns: Campaigns): RemovedLogins {
  const stored = storedRemovals(storage.secret);
  const removals = (): string[] => stored.get() ?? [];

  return {
    follow(before, { campaign, state }) {
      const [had, has] = [rightsIn(before), rightsIn(state)];
      const keysOf = (rights: Right[]): string[] => rights.map((right) => keyOf(campaigns, campaign.id, right));
      const [lost, gained] = [keysOf(without(had, has)), keysOf(without(has, had))];
      const others = removals().filter((key) => !lost.includes(key) && !gained.includes(key));
      if (lost.length > 0 || others.length < removals().length)
        ifDiskAllows(() => stored.set([...others, ...lost].slice(-MOST_REMEMBERED)));
    },
    keepOut() {
      const { campaign, state, rehearsing } = table.snapshot();
      if (rehearsing) return undefined;
      const wasRemoved = (right: Right): boolean => removals().includes(keyOf(campaigns, campaign.id, right));
      const gms = gmLogins(state).filter((login) => wasRemoved(`gm ${login}`));
      const played = state.characters.filter(({ twitch }) => twitch !== '' && wasRemoved(`player ${twitch}`));
      if (gms.length + played.length === 0) return undefined;

      const remaining = gmLogins(state).filter((login) => !gms.includes(login));
      const events: Event[] = played.map(({ id }) => ({ type: 'profile-changed', id, profile: { twitch: '' } }));
      if (gms.length > 0) events.push({ type: 'settings-changed', settings: { gms: remaining.join(',') } });
      const people = [
        ...gms.map((login) => `${login} (GM)`),
        ...played.map(({ twitch, name }) => `${twitch} (${name})`),
      ];
      const message = `Removed before the restore, and kept out of chat's commands: ${listOf(people, 'and')}.`;
      if (!table.apply('Restore', () => ({ events, message })).reply.ok) return undefined;
      const notice = `${message} Undo lets them in again.`;
      logger.warn(notice);
      return notice;
    },
  };
}
