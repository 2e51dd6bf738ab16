import { LIMITS } from '../../shared/engine/limits.ts';
import { rollSentence } from '../../shared/engine/phrasing.ts';
import { delayMs } from '../../shared/engine/settings.ts';
import type { Services } from '../services.ts';
import { createRecent } from './recent.ts';
import { createReplyQueue, type Reply, type ReplyQueue, type Voice } from './reply-queue.ts';

const ENTRIES_REMEMBERED = 500;

export interface Replies extends ReplyQueue {
  /** When every roll so far will have been shown on the overlay. */
  revealedAt(): number;
  /** Says it once viewers have seen `shownAt` on their stream. */
  afterStream(shownAt: number, reply: Omit<Reply, 'dueAt'>): void;
  /** When viewers will have seen this character's latest roll. */
  seenAt(characterId: string | undefined): number;
  /** Whether this log entry's rolls are told of already. */
  tellsOf(entry: number): boolean;
}

/** The one queue, and the cast's rolls in it, whichever way they were made. */
export function createReplies({ table, clock }: Services, voice: Voice, isSilenced: () => boolean): Replies {
  const queue = createReplyQueue(clock, voice);
  const entries = createRecent<'told' | 'withdrawn'>(ENTRIES_REMEMBERED);
  const seenAt = createRecent<number>(LIMITS.characters);

  const add = (reply: Reply): void => (isSilenced() ? undefined : queue.add(reply));
  const afterStream: Replies['afterStream'] = (shownAt, reply) =>
    add({ ...reply, dueAt: shownAt + delayMs(table.snapshot().state) });

  table.on('entry', ({ entry, events, revealAt }) => {
    const number = entry.kind === 'action' ? entry.number : entry.target;
    if (entry.kind === 'undo') {
      if (queue.withdraw((reply) => reply.entry === number)) entries.set(String(number), 'withdrawn');
      return;
    }
    if (entry.kind === 'redo' && entries.get(String(number)) !== 'withdrawn') return;
    for (const event of events) {
      if (event.type !== 'rolled') continue;
      entries.set(String(number), 'told');
      const { game, state } = table.snapshot();
      const dueAt = revealAt + delayMs(state);
      if (event.roll.characterId) seenAt.set(event.roll.characterId, dueAt);
      add({ rank: 'cast', dueAt, entry: number, text: rollSentence(event.roll, game.token) });
    }
  });
  table.on('switched', () => {
    queue.withdraw(() => true);
    entries.clear();
    seenAt.clear();
  });

  return {
    ...queue,
    add,
    afterStream,
    revealedAt: () => Math.max(clock.monotonic(), ...table.stage().cues.map(({ revealAt }) => revealAt)),
    seenAt: (characterId = '') => seenAt.get(characterId) ?? 0,
    tellsOf: (entry) => entries.get(String(entry)) === 'told',
  };
}
