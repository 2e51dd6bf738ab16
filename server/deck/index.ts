import type { Request, Response } from 'express';
import * as z from 'zod';
import { refuse } from '../../shared/engine/refusal.ts';
import type { CommandReply } from '../../shared/protocol.ts';
import type { Action } from '../../shared/views/desk.ts';
import type { DeckAddresses } from '../../shared/views/obs.ts';
import { newSecret, sameSecret } from '../secrets.ts';
import type { Feature, Services } from '../services.ts';
import { addressOf } from '../web/callers.ts';
import { failureOf, gmRoute, sendReply } from '../web/route.ts';
import { createPresser } from './presser.ts';

const BUTTONS = z.array(z.object({ action: z.string(), secret: z.string() }));
const NOTHING = z.object({});
const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];

const isPrefetch = (request: Request): boolean =>
  PURPOSE_HEADERS.some((name) => /prefetch|prerender|preview/i.test(request.get(name) ?? ''));

function keyOf(request: Request): string {
  const { key } = request.query;
  return typeof key === 'string' ? key : (/^Bearer (.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '');
}

/** A button may be in anyone's hands, and decks print answers on their keys. */
const withheld = (reply: CommandReply): CommandReply =>
  reply.ok
    ? { ...reply, message: 'Done.' }
    : { ok: false, error: { code: reply.error.code, message: 'That was refused: the GM panel says why.' } };

export function createDeck(
  services: Services,
  actions: () => Action[],
  onActionsChange: (listener: () => void) => void,
): Feature {
  const { storage, panels, guard, network } = services;
  const buttons = storage.secret('deck', BUTTONS, []);
  const changed = panels.section('deck', () => ({
    buttons: buttons.get().map(({ action }) => ({ action })),
    lastPress: presser.last(),
  }));
  const presser = createPresser(services, actions, changed);
  const secretOf = (id: string): string | undefined => buttons.get().find(({ action }) => action === id)?.secret;

  function keepOnly(wanted: (id: string) => boolean): void {
    const kept = buttons.get().filter(({ action }) => wanted(action));
    if (kept.length === buttons.get().length) return;
    buttons.set(kept);
    changed();
  }

  // A later macro of the same name must not inherit the address. House moves only go away with their campaign.
  onActionsChange(() => {
    const ids = new Set(actions().map(({ id }) => id));
    keepOnly((id) => ids.has(id) || !/^macro(-|$)/.test(id));
  });

  function addressesOf(action: string): DeckAddresses {
    const secret = secretOf(action) ?? newSecret();
    if (!secretOf(action)) {
      buttons.set([...buttons.get(), { action, secret }]);
      changed();
    }
    const path = `/deck/${action}?key=${secret}`;
    return { url: network.url() + path, sharedUrls: network.sharedUrls().map((url) => url + path) };
  }

  async function handlePress(request: Request, response: Response): Promise<void> {
    // Neither may be answered with success: a browser would show that answer instead of asking again.
    if (request.method === 'HEAD') return void response.status(405).set('Allow', 'GET, POST').end();
    if (isPrefetch(request)) return sendReply(response, refuse('forbidden', 'A prefetch does not press a button.'));

    const id = String(request.params.action);
    const allowed = await guard.attempt(addressOf(request), () => {
      const secret = secretOf(id);
      return secret !== undefined && sameSecret(keyOf(request), secret) ? true : undefined;
    });
    if (!allowed) {
      const wrong = refuse('forbidden', 'This address is wrong or was revoked: copy it again from the GM panel.');
      return void response.status(401).json(failureOf(wrong));
    }
    const { reply, confidential } = presser.press(id);
    sendReply(response, confidential ? withheld(reply) : reply);
  }

  return {
    routes: [
      { method: 'get', path: '/deck/:action', who: 'key', handle: handlePress },
      { method: 'post', path: '/deck/:action', who: 'key', handle: handlePress },
      gmRoute('post', '/api/v1/deck/:action', NOTHING, (_body, { params }) => {
        const action = actions().find(({ id }) => id === params.action);
        if (!action) return refuse('unknown-name', 'There is no such action: choose one from the list of buttons.');
        return { ok: true, ...addressesOf(action.id) };
      }),
      gmRoute('delete', '/api/v1/deck/:action', NOTHING, (_body, { params }) => {
        keepOnly((id) => id !== params.action);
        return { ok: true };
      }),
      gmRoute('delete', '/api/v1/deck', NOTHING, () => {
        keepOnly(() => false);
        return { ok: true };
      }),
    ],
  };
}
