import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Action } from '../../../shared/protocol/desk.ts';
import { newSecret } from '../../common/secrets.ts';
import type { Storage } from '../../store/types.ts';

const BUTTON = z.object({ action: z.string(), secret: z.string(), macro: z.string().optional() });
type Button = z.infer<typeof BUTTON>;

/** The secrets of deck addresses. One whose macro a restore took away opens nothing, until that macro is back. */
export interface Buttons {
  /** The ids of the actions that have an address. */
  actions(): string[];
  secretOf(action: string): string | undefined;
  /** The action's secret, made now if it has none. */
  ensure(action: string): string;
  /** With no action, all. */
  revoke(action?: string): void;
  /** Call it whenever a macro may have been made or deleted. */
  followMacros(): void;
}

const isMacro = (id: string): boolean => /^macro(-|$)/.test(id);

export function createButtons(storage: Storage, actions: () => Action[], changed: () => void): Buttons {
  const stored = storage.secret('deck', z.array(BUTTON), []);
  // A macro's id comes from its name. This tells two of one name apart, and goes into backups along with the macros.
  const identities = storage.preference('macro-identities', z.record(z.string(), z.string()), {});
  const macroIds = (): string[] =>
    actions()
      .map(({ id }) => id)
      .filter(isMacro);
  let macros = macroIds();

  // Other actions are the same in any backup. A house move's address outlasts its campaign.
  const isLive = ({ action, macro }: Button): boolean =>
    !isMacro(action) || (macros.includes(action) && macro === identities.get()[action]);
  const secretOf = (id: string): string | undefined =>
    stored.get().find((button) => button.action === id && isLive(button))?.secret;

  function store(buttons: Button[]): void {
    if (buttons.length === stored.get().length) return;
    stored.set(buttons);
    changed();
  }

  return {
    actions: () =>
      stored
        .get()
        .filter(isLive)
        .map(({ action }) => action),
    secretOf,
    ensure(action) {
      const known = secretOf(action);
      if (known) return known;
      const secret = newSecret();
      store([...stored.get(), { action, secret, macro: isMacro(action) ? identities.get()[action] : undefined }]);
      return secret;
    },
    revoke: (id) => store(stored.get().filter(({ action }) => id !== undefined && action !== id)),
    followMacros() {
      const now = macroIds();
      const deleted = macros.filter((id) => !now.includes(id));
      store(stored.get().filter((button) => !(deleted.includes(button.action) && isLive(button))));
      if (deleted.length > 0 || now.length > macros.length) {
        const kept = Object.entries(identities.get()).filter(([id]) => now.includes(id));
        const made = now.filter((id) => !macros.includes(id)).map((id) => [id, randomUUID()] as const);
        identities.set(Object.fromEntries([...kept, ...made]));
      }
      macros = now;
    },
  };
}
