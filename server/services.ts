import type { Namespace } from 'socket.io';
import type { Dice } from '../shared/engine/commands/command.ts';
import type { Refusal } from '../shared/engine/refusal.ts';
import type { DeskSections, OverlayEvents, PlayerEvents, PlayerRequests } from '../shared/protocol.ts';
import type { Cancel, Clock } from './common/clock.ts';
import type { Logger } from './common/logger.ts';
import type { Storage } from './store/types.ts';
import type { Table } from './table/types.ts';
import type { Route } from './web/route.ts';

/** The open GM panels. */
export interface Panels {
  /** Says how to build one section. The returned function tells panels that it changed; bursts are merged. */
  section<Name extends keyof DeskSections>(name: Name, build: () => DeskSections[Name]): () => void;
  /** Sections as a panel would get them now. */
  read(names: Iterable<keyof DeskSections>): Partial<DeskSections>;
}

/** The open overlay pages. */
export interface Overlays {
  /** Says how to build one event, which every page gets on connect. The returned function sends it to all, at once. */
  event<Name extends Exclude<keyof OverlayEvents, 'speaker' | 'program'>>(
    name: Name,
    build: () => Parameters<OverlayEvents[Name]>[0],
  ): () => void;
  /** The ids of the sources that OBS has on program, for choosing the page that makes the sound. */
  onProgram(sources: readonly string[]): void;
  count(): number;
  onCount(listener: () => void): Cancel;
}

export interface Guard {
  /**
   * Runs one check of a secret from this address, which returns nothing when the secret is wrong. Wrong ones are
   * answered ever more slowly; a right one never waits.
   */
  attempt<Found>(address: string, check: () => Found | undefined): Promise<Found | undefined>;
}

/** Where the server can be reached. */
export interface Network {
  /** For pages on this computer: `http://127.0.0.1:4747`. Known once the server listens. */
  url(): string;
  /** For other devices; none while only this computer can connect. */
  sharedUrls(): string[];
  /** Starts or stops listening on this computer's local-network addresses as well. */
  share(on: boolean): Promise<Refusal | undefined>;
  /** Host names, such as a tunnel's, that requests may carry besides `localhost` and IP addresses. */
  allowHosts(names: readonly string[]): void;
}

/** What `app.ts` hands to each part of the server. */
export interface Services {
  table: Table;
  storage: Storage;
  clock: Clock;
  dice: Dice;
  logger: Logger;
  panels: Panels;
  overlays: Overlays;
  phones: Namespace<PlayerRequests, PlayerEvents>;
  guard: Guard;
  network: Network;
  /** Changes when the pages do. */
  build: string;
  env: Readonly<Record<string, string | undefined>>;
}

/** One part of the server. */
export interface Feature {
  routes: Route[];
  /** Called once the server listens. Nothing waits for what it begins. */
  start?(): void;
  close?(): void | Promise<void>;
}
