import type { Request } from 'express';
import * as z from 'zod';
import { LIMITS } from '../../../shared/engine/limits.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import { cleanText } from '../../../shared/engine/text/words.ts';
import type { Reply } from '../../../shared/protocol.ts';
import { gmRoute, type Route } from '../../web/route.ts';
import { episodesOf, storing, type EpisodeContext } from './context.ts';
import { endAsBefore, findEpisode, resumeEpisode } from './episodes.ts';
import type { Episode } from './records.ts';

const nothing = z.object({});
const line = z.string().overwrite(cleanText).max(LIMITS.labelLength);

/** Putting episodes and moments right afterwards. */
export function editRoutes(context: EpisodeContext): Route[] {
  const { episodes, moments } = context;

  const withEpisode = (
    request: Request,
    edit: (campaign: number, episode: Episode) => Refusal | void,
  ): Reply | Refusal =>
    storing<Reply>(context, (campaign) => {
      const episode = findEpisode(episodesOf(context, campaign), request.params.number);
      return isRefusal(episode) ? episode : (edit(campaign, episode) ?? { ok: true });
    });

  const withMoment = (request: Request, edit: (campaign: number, id: string) => void): Reply | Refusal =>
    storing<Reply>(context, (campaign) => {
      const moment = moments.get(campaign, String(request.params.id));
      if (!moment) return refuse('unknown-name', 'This campaign has no such moment: pick one from the current list.');
      edit(campaign, moment.id);
      return { ok: true };
    });

  return [
    gmRoute('put', '/api/v1/episodes/:number', z.object({ title: line }), ({ title }, request) =>
      withEpisode(request, (campaign, { number }) => episodes.change(campaign, String(number), () => ({ title }))),
    ),
    gmRoute('post', '/api/v1/episodes/:number/resume', nothing, (_body, request) =>
      withEpisode(request, (campaign, episode) => resumeEpisode(context, campaign, episode)),
    ),
    gmRoute('delete', '/api/v1/episodes/:number/resume', nothing, (_body, request) =>
      withEpisode(request, (campaign, episode) => endAsBefore(context, campaign, episode)),
    ),
    gmRoute('delete', '/api/v1/episodes/:number', nothing, (_body, request) =>
      withEpisode(request, (campaign, { number }) => episodes.remove(campaign, String(number))),
    ),
    gmRoute('put', '/api/v1/moments/:id', z.object({ label: line.min(1) }), ({ label }, request) =>
      withMoment(request, (campaign, id) => moments.change(campaign, id, () => ({ label }))),
    ),
    gmRoute('delete', '/api/v1/moments/:id', nothing, (_body, request) => withMoment(request, moments.remove)),
  ];
}
