import type { Cancel, Clock } from './clock.ts';

/** One timer that can be moved. */
export interface Alarm {
  set(ms: number, run: () => void): void;
  cancel(): void;
  isSet(): boolean;
}

export function createAlarm(clock: Clock): Alarm {
  let pending: Cancel | undefined;
  function cancel(): void {
    pending?.();
    pending = undefined;
  }
  return {
    set(ms, run) {
      cancel();
      pending = clock.after(Math.max(0, ms), () => {
        pending = undefined;
        run();
      });
    },
    cancel,
    isSet: () => pending !== undefined,
  };
}
