import { ON_AIR } from '../../shared/controls/chat.ts';
import { actorOf } from '../../shared/engine/actor.ts';
import { audienceOf } from '../../shared/engine/catalog.ts';
import type { ChatContext } from './context.ts';
import type { ChatLine, Removal } from './events.ts';
import { createRecent } from './recent.ts';
import type { ViewerCommands } from './viewer-commands.ts';
import type { Said } from './vocabulary.ts';

const LINES_REMEMBERED = 20_000;
const BANS_REMEMBERED = 5000;

export interface Gate {
  /** Returns why nothing came of the line, if nothing did. Only a rehearsal shows that to anyone. */
  hear(line: ChatLine, isOffAir: boolean): string | undefined;
  /** Twitch promises no order, so a line can arrive after the moderation that removed it. */
  shutOut(removal: Removal, sentAt: number | undefined): void;
}

/** Every line of chat, real or rehearsed, passes here on its way to the table. */
export function createGate({ table, clock, vocabulary, replies }: ChatContext, viewers: ViewerCommands): Gate {
  const seen = createRecent<true>(LINES_REMEMBERED);
  const bannedAt = createRecent<number>(BANS_REMEMBERED);

  function isFresh({ chatter: { messageId, userId }, sentAt = Infinity }: ChatLine): boolean {
    if (messageId !== undefined) {
      if (seen.get(messageId)) return false;
      seen.set(messageId, true);
    }
    return sentAt >= (bannedAt.get(userId) ?? 0);
  }

  function fromCast({ chatter, actsAs }: ChatLine, { word, rest }: Said): undefined {
    const answer = table.submit({ sender: actsAs ?? chatter, text: `!${word} ${rest}`.trimEnd() });
    const { reply, kind, entry, confidential } = answer;
    const to = (text: string): string => `@${chatter.displayName} ${vocabulary.respell(text)}`;
    const atOnce = (text: string): void =>
      replies.add({ rank: 'answer', dueAt: clock.now(), key: chatter.userId, author: chatter, text: to(text) });

    if (!reply.ok) atOnce(confidential ? 'That was refused. Try it in the GM panel to see why.' : reply.error.message);
    else if (confidential || kind === 'flavor') return;
    else if (entry !== undefined) {
      if (!replies.tellsOf(entry)) replies.afterStream(answer.revealAt, { rank: 'cast', entry, text: reply.message });
    } else if (word === 'help') atOnce(reply.message);
    else {
      // A sheet tells how the last roll went.
      replies.afterStream(replies.revealedAt(), { rank: 'answer', author: chatter, text: to(reply.message) });
    }
  }

  return {
    hear(line, isOffAir) {
      const said = vocabulary.read(line.text);
      if (!said) return 'That is not one of our commands, so chat gets no answer.';
      if (!isFresh(line)) return 'That line was heard before.';
      const actor = actorOf(table.snapshot().state, line.actsAs ?? line.chatter);
      if (isOffAir && !(actor.role === 'gm' && said.word === ON_AIR.name)) return 'The show is off air.';
      if (said.word === 'vote') return viewers.vote(line.chatter, said);
      if (actor.role === 'gm' || actor.role === 'player') return fromCast(line, said);
      if (actor.moderates && said.command && audienceOf(said.command) === 'moderator') {
        return viewers.moderate(line.chatter, said);
      }
      return viewers.command(line.chatter, said);
    },
    shutOut(removal, sentAt) {
      if (removal === 'everyone') return;
      if (removal.by === 'messageId') seen.set(removal.value, true);
      else if (removal.by === 'userId' && sentAt !== undefined) bannedAt.set(removal.value, sentAt);
    },
  };
}
