import * as z from 'zod';
import { MUTE, UNMUTE } from '../../shared/controls/chat.ts';
import { isRefusal, refuse } from '../../shared/engine/refusal.ts';
import { readLogin } from '../../shared/engine/settings.ts';
import type { ChatDesk } from '../../shared/views/chat.ts';
import type { ChatContext } from '../chat/context.ts';
import type { Removal } from '../chat/events.ts';
import { remembered } from '../chat/settings.ts';

const MOST_MUTED = 500;
const MUTED = z.object({ all: z.boolean(), logins: z.array(z.string()) });

type Muted = ChatDesk['muted'];

export interface Mutes {
  view(): Muted;
  has(login: string): boolean;
}

/** Answers never name the viewer: a name may be the very thing that was muted. */
export function createMutes({ table, storage, changed }: ChatContext, remove: (removal: Removal) => void): Mutes {
  const stored = remembered(storage.preference<Muted>('chat-muted', MUTED, { all: false, logins: [] }));
  let rehearsed: Muted | undefined;
  const view = (): Muted => rehearsed ?? stored.get();

  function change(part: Partial<Muted>): void {
    if (table.snapshot().rehearsing) rehearsed = { ...view(), ...part };
    else stored.set({ ...view(), ...part });
    changed();
  }

  table.on('switched', () => (rehearsed = undefined));

  table.handle(MUTE, ({ login: typed }) => {
    if (typed === undefined) {
      change({ all: true });
      remove('everyone');
      return "Viewers' rolls are muted.";
    }
    const login = readLogin(typed);
    if (isRefusal(login)) return login;
    const others = view().logins.filter((each) => each !== login);
    if (others.length >= MOST_MUTED) return refuse('limit', `${MOST_MUTED} viewers are muted already: unmute some.`);
    change({ logins: [...others, login] });
    remove({ by: 'login', value: login });
    return 'That viewer is muted.';
  });

  table.handle(UNMUTE, ({ login: typed }) => {
    if (typed === undefined) {
      change({ all: false });
      return 'Viewers can roll again.';
    }
    const login = readLogin(typed);
    if (isRefusal(login)) return login;
    if (!view().logins.includes(login))
      return refuse('unknown-name', `Nobody called "${login}" is muted: check the login.`);
    change({ logins: view().logins.filter((each) => each !== login) });
    return 'That viewer can join in again.';
  });

  return { view, has: (login) => view().logins.includes(login) };
}
