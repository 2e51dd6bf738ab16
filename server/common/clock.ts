export type Cancel = () => void;

/** Time is passed in, so that tests can move it by hand. */
export interface Clock {
  /** The date, in milliseconds since 1970, for showing and storing. Anyone can set it back, so it times nothing. */
  wall(): number;
  /** Milliseconds that only go forward, for every duration and deadline. They mean nothing after a restart. */
  monotonic(): number;
  after(ms: number, run: () => void): Cancel;
}

/** A timer that throws is reported, and never stops the show. */
export const systemClock = (report: (error: unknown) => void): Clock => ({
  wall: () => Date.now(),
  monotonic: () => Math.floor(performance.timeOrigin + performance.now()),
  after(ms, run) {
    const timer = setTimeout(
      () => {
        try {
          run();
        } catch (error) {
          report(error);
        }
      },
      Math.max(0, ms),
    );
    return () => clearTimeout(timer);
  },
});
