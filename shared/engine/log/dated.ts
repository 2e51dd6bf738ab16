/** When something happened. */
export interface Dated {
  /** The computer's date, in milliseconds since 1970. */
  at: number;
  /** What the date would have been had nobody changed it since the campaign began. Missing where that is `at`. */
  steadyAt?: number;
}

/** For putting things in order, and for the time between them. */
export const steadyOf = ({ at, steadyAt }: Dated): number => steadyAt ?? at;
