const FIRST_WAIT_MS = 600;
const LONGEST_WAIT_MS = 30_000;

/** The least time from one attempt to the next. Even the shortest keeps under Twitch's 20 logins in 10 s. */
export const backoffMs = (failures: number): number => Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** failures);
