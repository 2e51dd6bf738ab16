import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 192 random bits, safe in an address. */
export const newSecret = (): string => randomBytes(24).toString('base64url');

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes the same time wherever the two differ, and whatever their lengths. */
export const sameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(digest(given), digest(expected));
