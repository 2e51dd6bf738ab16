import type { Clock } from '../common/clock.ts';

const MOST_KEYS = 1000;

/** Whether one more is allowed for this key in the current second. */
export function perSecond(clock: Clock, most: number): (key: string) => boolean {
  const counts = new Map<string, number>();
  let second = 0;
  return (key) => {
    const now = Math.floor(clock.monotonic() / 1000);
    if (now !== second || counts.size >= MOST_KEYS) counts.clear();
    second = now;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= most;
  };
}
