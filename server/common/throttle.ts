import type { Clock } from './clock.ts';
import { createAlarm } from './alarm.ts';

export interface Throttle {
  request(): void;
  stop(): void;
}

/** Runs as soon as the present work is done, and then at most once in `everyMs`, however often it is asked. */
export function createThrottle(clock: Clock, everyMs: number, run: () => void): Throttle {
  const rest = createAlarm(clock);
  let isWanted = false;
  let isStopped = false;

  function serve(): void {
    if (!isWanted || isStopped) return;
    isWanted = false;
    rest.set(everyMs, serve);
    run();
  }

  return {
    request() {
      if (!isWanted && !rest.isSet()) queueMicrotask(serve);
      isWanted = true;
    },
    stop() {
      isStopped = true;
      rest.cancel();
    },
  };
}
