import * as z from 'zod';
import { delayMs } from '../../../../shared/engine/commands/settings.ts';
import type { CountdownView } from '../../../../shared/protocol/chat.ts';
import { createAlarm } from '../../../common/alarm.ts';
import type { ChatContext } from '../context.ts';

/** After a longer stop, the viewers who were called have moved on. */
const RESUMES_WITHIN_MS = 600_000;
const MS = z.number().min(0).max(3_600_000);

/** `leftMs` includes `delayMs`. `storedAt` is a date. */
export const TIME_LEFT = z.object({ leftMs: MS, delayMs: MS, storedAt: z.number() });

type TimeLeft = z.infer<typeof TIME_LEFT>;

export interface Countdown {
  /** In place of any that was running. It begins to run no sooner than `notBefore`. */
  start(seconds: number, notBefore?: number): void;
  /** With the time that it had left, unless that was long ago. No hook tells of time that is up already. */
  resume(stored: TimeLeft): void;
  stop(): void;
  isOver(): boolean;
  /** On screen. */
  secondsLeft(): number;
  timeLeft(): TimeLeft;
  view(): CountdownView;
}

interface Hooks {
  /** It is on screen from this time, for the first time or again. */
  onShown(at: number): void;
  /** `timeLeft` no longer follows from the last one. */
  onChange(): void;
  onEnd(): void;
}

/** The time that viewers have to join in. It runs only while they can see it, and ends when they see it end. */
export function createCountdown({ table, clock, pause }: ChatContext, hooks: Hooks): Countdown {
  const timeUp = createAlarm(clock);
  /** `leftMs` as of `since`. */
  let time = { leftMs: 0, delayMs: 0, since: 0, isPaused: false };

  const leftMs = (): number =>
    time.isPaused ? time.leftMs : Math.max(0, time.leftMs - Math.max(0, clock.monotonic() - time.since));
  const secondsLeft = (): number => Math.max(0, Math.ceil((leftMs() - time.delayMs) / 1000));

  function run(next: Pick<TimeLeft, 'leftMs' | 'delayMs'>, notBefore = 0): void {
    const now = clock.monotonic();
    time = { ...next, since: Math.max(now, notBefore), isPaused: pause.isUp() && next.leftMs > 0 };
    timeUp.cancel();
    if (time.isPaused || time.leftMs === 0) return;
    timeUp.set(time.since + time.leftMs - now, hooks.onEnd);
    if (secondsLeft() > 0) hooks.onShown(time.since);
  }

  pause.onChange(() => {
    if (!timeUp.isSet() && !time.isPaused) return;
    // With nothing left, the alarm is about to go off.
    if (leftMs() > 0) run({ ...time, leftMs: leftMs() }, time.since);
    hooks.onChange();
  });

  return {
    start(seconds, notBefore) {
      const delay = delayMs(table.snapshot().state);
      run({ leftMs: seconds * 1000 + delay, delayMs: delay }, notBefore);
    },
    resume(stored) {
      const isRecent = Math.abs(clock.wall() - stored.storedAt) <= RESUMES_WITHIN_MS;
      run({ ...stored, leftMs: isRecent ? stored.leftMs : 0 });
    },
    stop: () => run({ leftMs: 0, delayMs: 0 }),
    isOver: () => leftMs() === 0,
    secondsLeft,
    timeLeft: () => ({ leftMs: leftMs(), delayMs: time.delayMs, storedAt: clock.wall() }),
    view() {
      const closesAt = (time.isPaused ? clock.monotonic() : time.since) + time.leftMs;
      return { endsAt: closesAt - time.delayMs, closesAt, paused: time.isPaused || undefined };
    },
  };
}
