import type { Response } from 'express';
import * as z from 'zod';
import { listOf } from '../../../shared/engine/text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../../shared/engine/refusal.ts';
import type { Action } from '../../../shared/protocol/desk.ts';
import type { Source } from '../../../shared/protocol/look.ts';
import { loaderFileName, obsSources, SCRIPT_FILE_NAME } from '../../../shared/protocol/obs.ts';
import type { Services } from '../../services.ts';
import { gmRoute, sendReply, type Route } from '../../web/route.ts';
import type { Link } from './link.ts';
import { loaderFor } from './loader.ts';
import { sceneFor } from './scenes.ts';
import { hotkeyListOf, scriptFor } from './script.ts';
import { setUpSource } from './sources.ts';

const SET_UP = z.object({ source: z.string().max(100).default('all'), scene: z.string().max(500).optional() });

function sendFile(response: Response, name: string, text: string): void {
  response.attachment(name).send(Buffer.from(text));
}

/** Setting up sources, and the two files that the panel hands out. */
export function setUpRoutes({ network, table }: Services, link: Link, actions: () => Action[]): Route[] {
  function sourceOf(id: unknown): Source | Refusal {
    const sources = obsSources(table.snapshot().scene.characters);
    const ids = sources.map((source) => source.id);
    return (
      sources.find((source) => source.id === id) ??
      refuse('unknown-name', `There is no such source: use ${listOf(ids)}.`)
    );
  }

  // One at a time, or a double click would find no source twice and make two.
  let queue: Promise<unknown> = Promise.resolve();

  return [
    gmRoute('post', '/api/v1/obs/sources', SET_UP, async (body) => {
      const source = sourceOf(body.source);
      if (isRefusal(source)) return source;
      const turn = queue.then(() =>
        link.use((session) => setUpSource(session, network, source, () => sceneFor(session, source, body.scene))),
      );
      queue = turn;
      const message = await turn;
      return isRefusal(message) ? message : { ok: true, message };
    }),
    {
      method: 'get',
      path: '/api/v1/obs/script',
      who: 'gm',
      handle: async (_request, response) =>
        sendFile(response, SCRIPT_FILE_NAME, await scriptFor(hotkeyListOf(actions()))),
    },
    {
      method: 'get',
      path: '/api/v1/obs/loader/:source',
      who: 'gm',
      handle({ params }, response) {
        const source = sourceOf(params.source);
        if (isRefusal(source)) return sendReply(response, source);
        sendFile(response, loaderFileName(source.id), loaderFor(network.url(), source.path));
      },
    },
  ];
}
