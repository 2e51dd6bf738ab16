import type { Clock } from '../../server/common/clock.ts';

export interface ManualClock extends Clock {
  advance(ms: number): void;
  /** Time passes and every timer is that much late, so that none of a long wait is played out. */
  leap(ms: number): void;
  /** Sets the date forward or back, as a person or a time server does. No time passes. */
  shiftWall(ms: number): void;
  pending(): number;
}

/** The two clocks start far apart, so that code which mixes them fails. */
const APART_MS = 1000 * 24 * 3_600_000;

/** Time stands still until `advance`, which runs the timers that fall due, in order. */
export function manualClock(start = Date.UTC(2026, 0, 1)): ManualClock {
  let now = start - APART_MS;
  let wallAhead = APART_MS;
  const timers = new Set<{ at: number; run: () => void }>();
  return {
    wall: () => now + wallAhead,
    monotonic: () => now,
    shiftWall: (ms) => void (wallAhead += ms),
    leap(ms) {
      now += ms;
      for (const timer of timers) timer.at += ms;
    },
    after(ms, run) {
      const timer = { at: now + Math.max(0, ms), run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= until).sort((one, other) => one.at - other.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = until;
    },
    pending: () => timers.size,
  };
}
