import type { Clock } from '../../common/clock.ts';
import { rolesOf, tagOf, type IrcMessage } from './irc-events.ts';

// Twitch allows 20 in 30 s and one a second, or 100 with a role. Ours leave room for a slow network.
const WINDOW_MS = 32_000;
const ORDINARY = { messages: 19, gapMs: 1200 };
const PRIVILEGED = { messages: 99, gapMs: 350 };
const SLOW_MODE_MARGIN_MS = 500;
const SHUT_OUT_MS = 60_000;
/** The next reply may well get through, and the GM is not watching the light. */
const REFUSAL_SHOWS_MS = 60_000;

const MAKE_MODERATOR = 'Make the account that replies a moderator of the channel.';
const VERIFY = 'Verify its email address and phone number at Twitch, or make it a moderator.';
const LIFT_BAN = 'Lift the ban, or sign in with another account.';

const OBSTACLES: Readonly<Record<string, string>> = {
  msg_followersonly: `Chat is for followers only. ${MAKE_MODERATOR}`,
  msg_followersonly_followed: `Chat is for followers only. ${MAKE_MODERATOR}`,
  msg_followersonly_zero: `Chat is for followers only. ${MAKE_MODERATOR}`,
  msg_subsonly: `Chat is for subscribers only. ${MAKE_MODERATOR}`,
  msg_emoteonly: `Chat is for emotes only. ${MAKE_MODERATOR}`,
  msg_verified_email: `The account that replies is not verified. ${VERIFY}`,
  msg_requires_verified_phone_number: `The account that replies is not verified. ${VERIFY}`,
  msg_timedout: `The account that replies is timed out. Lift the timeout. ${MAKE_MODERATOR}`,
  msg_banned: `The account that replies is banned from the channel. ${LIFT_BAN}`,
  msg_channel_blocked: `The account that replies is blocked from the channel. ${LIFT_BAN}`,
  msg_suspended: 'Twitch has suspended the account that replies. Sign in with another.',
};

/** Each is about one message, so the next is sent as usual. */
const REFUSALS: Readonly<Record<string, string>> = {
  msg_rejected: `AutoMod is holding it for review. ${MAKE_MODERATOR}`,
  msg_rejected_mandatory:
    "It held one of the channel's blocked terms, perhaps a name or a label. Reword that, or unblock the term at Twitch.",
  msg_r9k: `Chat takes unique messages only, and it had been said before. ${MAKE_MODERATOR}`,
  msg_duplicate: `The account had just said the same, perhaps through another program. ${MAKE_MODERATOR}`,
  msg_bad_characters:
    'It held too many characters that Twitch cannot read. Look for unusual signs in names and labels.',
};

export interface SendLimits {
  /** The earliest time for the next message. One that can wait leaves half of the allowance unused. */
  nextAt(canWait: boolean): number;
  count(): void;
  /** Learns from what Twitch says about the account and the room. `again`: the last message was turned away for now. */
  hear(message: IrcMessage): 'again' | 'changed' | undefined;
  isPrivileged(): boolean;
  /** Why Twitch refuses replies, and what to do. */
  obstacle(): string | undefined;
  /** Why Twitch refused a recent reply, and what to do. */
  refusal(): string | undefined;
  /** For another account or channel. What was sent still counts. */
  reset(): void;
}

export function createSendLimits(clock: Clock): SendLimits {
  let sentAt: number[] = [];
  let isPrivileged = false;
  let slowModeMs = 0;
  let heldUntil = 0;
  let obstacle: string | undefined;
  let refusal: { id: string; at: number } | undefined;

  function hearNotice(id: string, text: string): 'again' | 'changed' | undefined {
    const waitMs = (Number(/(\d+) (?:more )?second/.exec(text)?.[1] ?? 4) + 1) * 1000;
    // A long timeout can be lifted early, and Twitch does not say so.
    if (id === 'msg_ratelimit' || id === 'msg_slowmode' || (id === 'msg_timedout' && waitMs <= SHUT_OUT_MS)) {
      heldUntil = clock.monotonic() + waitMs;
      return 'again';
    }
    if (Object.hasOwn(REFUSALS, id)) {
      refusal = { id, at: clock.monotonic() };
      return 'changed';
    }
    if (!Object.hasOwn(OBSTACLES, id)) return undefined;
    [obstacle, heldUntil] = [OBSTACLES[id], clock.monotonic() + SHUT_OUT_MS];
    return 'changed';
  }

  function lift(): void {
    [obstacle, heldUntil] = [undefined, 0];
  }

  return {
    nextAt(canWait) {
      const { messages, gapMs } = isPrivileged ? PRIVILEGED : ORDINARY;
      const oldest = sentAt.at(-(canWait ? Math.floor(messages / 2) : messages)) ?? -Infinity;
      const gap = Math.max(gapMs, isPrivileged ? 0 : slowModeMs + SLOW_MODE_MARGIN_MS);
      return Math.max(heldUntil, oldest + WINDOW_MS, (sentAt.at(-1) ?? -Infinity) + gap);
    },
    count() {
      sentAt = [...sentAt.slice(-PRIVILEGED.messages), clock.monotonic()];
    },
    hear(message) {
      if (message.command === 'NOTICE') return hearNotice(tagOf(message, 'msg-id'), message.params[1] ?? '');
      if (message.command === 'USERSTATE') {
        const { broadcaster, moderator, vip } = rolesOf(message);
        isPrivileged = broadcaster || moderator || vip;
        // An id is the receipt for a message that went through.
        if (!tagOf(message, 'id')) return 'changed';
        if (obstacle) lift();
        if (refusal && clock.monotonic() - refusal.at >= REFUSAL_SHOWS_MS) refusal = undefined;
        return 'changed';
      }
      if (message.command !== 'ROOMSTATE') return undefined;
      if (message.tags.slow !== undefined) slowModeMs = Number(tagOf(message, 'slow')) * 1000 || 0;
      if (refusal?.id === 'msg_r9k' && message.tags.r9k === '0') refusal = undefined;
      if (obstacle) lift();
      return 'changed';
    },
    isPrivileged: () => isPrivileged,
    obstacle: () => obstacle,
    refusal: () => refusal && REFUSALS[refusal.id],
    reset() {
      [isPrivileged, slowModeMs, refusal] = [false, 0, undefined];
      lift();
    },
  };
}
