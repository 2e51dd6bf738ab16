import * as z from 'zod';
import { MUTE, UNMUTE } from '../../shared/controls/chat.ts';
import type { Sender } from '../../shared/engine/actor.ts';
import { isRefusal, refuse } from '../../shared/engine/refusal.ts';
import { readLogin } from '../../shared/engine/settings.ts';
import type { ChatDesk } from '../../shared/views/chat.ts';
import type { ChatContext } from '../chat/context.ts';
import { isOnTwitch, type Removal } from '../chat/events.ts';
import { remembered } from '../chat/settings.ts';

const MOST_MUTED = 500;
const MUTED = z.object({ all: z.boolean(), logins: z.array(z.string()) });

type Muted = ChatDesk['muted'];

export interface Mutes {
  view(): Muted;
  has(login: string): boolean;
}

const without = ({ logins }: Muted, login: string): string[] => logins.filter((each) => each !== login);

/** Answers never name the viewer: a name may be the very thing that was muted. */
export function createMutes(
  { table, storage, changed }: ChatContext,
  remove: Record<'hide' | 'erase', (removal: Removal) => void>,
): Mutes {
  const stored = remembered(storage.preference<Muted>('chat-muted', MUTED, { all: false, logins: [] }));
  let rehearsed: Muted | undefined;
  const view = (): Muted => rehearsed ?? stored.get();

  /** A moderator in real chat means it, rehearsal or not. */
  const isKept = (sender: Sender): boolean => !table.snapshot().rehearsing || isOnTwitch(sender);

  function change(sender: Sender, edit: (muted: Muted) => Partial<Muted>): void {
    if (isKept(sender)) stored.set({ ...stored.get(), ...edit(stored.get()) });
    if (table.snapshot().rehearsing) rehearsed = { ...view(), ...edit(view()) };
    changed();
  }

  table.on('switched', () => (rehearsed = undefined));

  table.handle(MUTE, ({ login: typed }, { submission: { sender } }) => {
    if (typed === undefined) {
      change(sender, () => ({ all: true }));
      remove.hide('everyone');
      return "Viewers' rolls are muted.";
    }
    const login = readLogin(typed);
    if (isRefusal(login)) return login;
    if (without(view(), login).length >= MOST_MUTED) {
      return refuse('limit', `${MOST_MUTED} viewers are muted already: unmute some.`);
    }
    change(sender, (muted) => ({ logins: [...without(muted, login), login] }));
    remove[isKept(sender) ? 'erase' : 'hide']({ by: 'login', value: login });
    return 'That viewer is muted.';
  });

  table.handle(UNMUTE, ({ login: typed }, { submission: { sender } }) => {
    if (typed === undefined) {
      change(sender, () => ({ all: false }));
      return 'Viewers can roll again.';
    }
    const login = readLogin(typed);
    if (isRefusal(login)) return login;
    if (!view().logins.includes(login)) {
      return refuse('unknown-name', `Nobody called "${login}" is muted: check the login.`);
    }
    change(sender, (muted) => ({ logins: without(muted, login) }));
    return 'That viewer can join in again.';
  });

  return { view, has: (login) => view().logins.includes(login) };
}
