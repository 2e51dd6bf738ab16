import { randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, safe in an address. */
export const newSecret = (): string => randomBytes(24).toString('base64url');

/** Takes the same time wherever the two differ, and whether or not their lengths do. */
export function sameSecret(given: string, expected: string): boolean {
  const [offered, wanted] = [Buffer.from(given), Buffer.from(expected)];
  const sameLength = offered.length === wanted.length;
  return timingSafeEqual(sameLength ? offered : wanted, wanted) && sameLength;
}
