import { createHash } from 'node:crypto';
import * as z from 'zod';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { PORTRAIT_LIMITS } from '../../shared/views/party.ts';
import type { Services } from '../services.ts';
import { bodyOf, failureOf, sendReply, type Route } from '../web/route.ts';
import { PICTURE_TYPES, readPicture } from './picture.ts';

const STORED = z.object({ type: z.enum(PICTURE_TYPES), base64: z.string() });
type Stored = z.infer<typeof STORED>;

export interface Portraits {
  routes: Route[];
  /** Those of these pictures that any campaign on this computer holds. */
  held(ids: readonly string[]): Set<string>;
  /** Makes other campaigns' pictures this campaign's too. */
  adopt(ids: readonly string[]): void;
}

function readPortrait(bytes: Buffer): Stored | Refusal {
  const picture = readPicture(bytes);
  if (isRefusal(picture)) return picture;
  const { type, width, height, animated } = picture;
  if (animated) return refuse('bad-argument', 'This picture moves, which costs the stream frames: use a still one.');
  const most = PORTRAIT_LIMITS.side;
  return Math.max(width, height) > most
    ? refuse('limit', `This picture is ${width} × ${height} pixels: scale it down to ${most} × ${most} or less.`)
    : { type, base64: bytes.toString('base64') };
}

export function createPortraits({ storage, table }: Services): Portraits {
  const records = storage.records('portraits', STORED);

  /** Pictures that nobody wears stay for as long as there is room, so that an undo finds them. */
  function keep(id: string, portrait: Stored): Refusal | undefined {
    const { campaign, state, rehearsing } = table.snapshot();
    const ids = records.keys(campaign.id);
    if (ids.includes(id)) return undefined;
    const full = ids.length >= PORTRAIT_LIMITS.perCampaign;
    // A rehearsal's party does not say which pictures the real one wears.
    if (full && rehearsing) return refuse('limit', 'There is no room for another portrait: end the rehearsal first.');
    records.put(campaign.id, id, portrait);
    const spare = ids.find((old) => state.characters.every((character) => character.portrait !== old));
    if (full && spare) records.remove(campaign.id, spare);
    return undefined;
  }

  /** A campaign that holds each of these, for those that one does. */
  function holdersOf(ids: readonly string[]): Map<string, number> {
    const campaigns = ids.length > 0 ? table.desk().campaigns : [];
    const stored = campaigns.flatMap((campaign) => records.keys(campaign.id).map((id) => [id, campaign.id] as const));
    return new Map(stored.filter(([id]) => ids.includes(id)));
  }

  const upload: Route = {
    method: 'post',
    path: '/api/v1/portraits',
    who: 'gm',
    maxBytes: PORTRAIT_LIMITS.bytes,
    handle(request, response) {
      const bytes = bodyOf(request);
      const portrait = readPortrait(bytes);
      const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
      const refusal = isRefusal(portrait) ? portrait : keep(id, portrait);
      const reply = { ok: true as const, id };
      sendReply(response, refusal ?? reply);
    },
  };

  const serve: Route = {
    method: 'get',
    path: '/portraits/:id',
    who: 'anyone',
    handle(request, response) {
      const portrait = records.get(table.snapshot().campaign.id, String(request.params.id));
      if (!portrait) {
        response.status(404).json(failureOf(refuse('unknown-name', 'This campaign has no such portrait.')));
        return;
      }
      // The id is a hash of the bytes, so what it names never changes.
      response.set('Cache-Control', 'private, max-age=31536000, immutable');
      response.type(portrait.type).send(Buffer.from(portrait.base64, 'base64'));
    },
  };

  return {
    routes: [upload, serve],
    held: (ids) => new Set(holdersOf(ids).keys()),
    adopt(ids) {
      for (const [id, campaign] of holdersOf(ids)) {
        const portrait = records.get(campaign, id);
        if (portrait) keep(id, portrait);
      }
    },
  };
}
