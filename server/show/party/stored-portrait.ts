import * as z from 'zod';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { PORTRAIT_LIMITS } from '../../../shared/protocol/party.ts';
import { withoutMetadata } from './picture-metadata.ts';
import { PICTURE_TYPES, readPicture } from './picture.ts';

/** The kind of record. */
export const PORTRAITS = 'portraits';

export const STORED_PORTRAIT = z.object({ type: z.enum(PICTURE_TYPES), base64: z.string() });
export type StoredPortrait = z.infer<typeof STORED_PORTRAIT>;

export interface Portrait {
  type: StoredPortrait['type'];
  bytes: Buffer;
}

/** A picture as anyone may see it. */
export function readPortrait(bytes: Buffer): Portrait | Refusal {
  const picture = readPicture(bytes);
  if (isRefusal(picture)) return picture;
  const { type, width, height, animated } = picture;
  if (animated) return refuse('bad-argument', 'This picture moves, which costs the stream frames: use a still one.');
  const most = PORTRAIT_LIMITS.side;
  if (Math.max(width, height) > most) {
    return refuse('limit', `This picture is ${width} × ${height} pixels: scale it down to ${most} × ${most} or less.`);
  }
  const clean = withoutMetadata(type, bytes);
  // Some damage only shows once the parts are taken apart.
  const again = readPicture(clean);
  return isRefusal(again) ? again : { type, bytes: clean };
}

export const storedFormOf = ({ type, bytes }: Portrait): StoredPortrait => ({ type, base64: bytes.toString('base64') });

/** A record is held to an upload's rules each time that it is used: it may be from an older version, or from a file. */
export function portraitIn(record: unknown): Portrait | undefined {
  const bytes = Buffer.from(STORED_PORTRAIT.safeParse(record).data?.base64 ?? '', 'base64');
  const portrait = bytes.length <= PORTRAIT_LIMITS.bytes ? readPortrait(bytes) : undefined;
  return isRefusal(portrait) ? undefined : portrait;
}

export function readStoredPortrait(record: unknown): StoredPortrait | undefined {
  const portrait = portraitIn(record);
  return portrait && storedFormOf(portrait);
}
