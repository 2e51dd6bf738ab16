export type Cancel = () => void;

/** Time is passed in, so that tests can move it by hand. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

/** A timer that throws is reported, and never stops the show. */
export const systemClock = (report: (error: unknown) => void): Clock => ({
  now: () => Date.now(),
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
