import express, { type Express, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import helmet from 'helmet';
import { shorten } from '../../shared/engine/phrasing.ts';
import type { Clock } from '../clock.ts';
import type { Logger } from '../logger.ts';
import type { Guard } from '../services.ts';
import { StorageError } from '../store/types.ts';
import { addressOf, strangerReason } from './callers.ts';
import type { GmToken } from './gm-token.ts';
import { perSecond } from './rate-limit.ts';
import type { Route } from './route.ts';

/** For each address. The GM has an allowance apart, which nobody else can use up. */
const REQUESTS_PER_SECOND = { anyone: 500, gm: 5000 } as const;

export interface RouterParts {
  routes: readonly Route[];
  token: GmToken;
  guard: Guard;
  allowedHosts(): readonly string[];
  clock: Clock;
  logger: Logger;
}

function fail(response: Response, status: number, code: string, message: string): void {
  response.status(status).json({ ok: false, error: { code, message } });
}

/** True once the request has shown the GM token. */
export const isGm = (response: Response): boolean => response.locals.gm === true;

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // OBS adds the Custom CSS box as an inline style.
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
      fontSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  // Phones reach us over plain HTTP, where these only cause warnings.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Only what is fetched by GET can be shown as a page or embedded in one, so a command need not wait for these. */
const guardEmbedding: RequestHandler = (request, response, next) =>
  request.method === 'POST' ? next() : securityHeaders(request, response, next);

function admit({ token, allowedHosts, clock }: RouterParts): RequestHandler {
  const allows = { anyone: perSecond(clock, REQUESTS_PER_SECOND.anyone), gm: perSecond(clock, REQUESTS_PER_SECOND.gm) };
  return (request, response, next) => {
    response.setHeader('Cache-Control', 'no-store');
    const reason = strangerReason(request, allowedHosts());
    if (reason) return fail(response, 403, 'forbidden', reason);
    response.locals.gm = token.matches(/^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]);
    const who = isGm(response) ? 'gm' : 'anyone';
    if (allows[who](addressOf(request))) return next();
    response.setHeader('Retry-After', '1');
    return fail(
      response,
      429,
      'limit',
      `That is over ${REQUESTS_PER_SECOND[who]} requests in a second: wait a moment.`,
    );
  };
}

/** A wrong token is refused on open routes too, so that a script learns of it and a guess is slowed. */
function requireRights({ who }: Route, guard: Guard): RequestHandler {
  return async (request, response, next) => {
    const offered = /^Bearer/i.test(request.headers.authorization ?? '');
    if (isGm(response) || who === 'key' || (who === 'anyone' && !offered)) return next();
    if (offered) await guard.attempt(addressOf(request), () => undefined);
    const cause = offered ? 'That is not the GM token' : 'The GM token is missing';
    response.setHeader('WWW-Authenticate', 'Bearer');
    return fail(
      response,
      401,
      'unauthorized',
      `${cause}: send "Authorization: Bearer" and the token that "tablecue token" prints.`,
    );
  };
}

const sizeText = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} kB` : `${Math.round(bytes / 2 ** 20)} MB`;

function answerError(logger: Logger) {
  return (error: unknown, request: Request, response: Response, _next: NextFunction): void => {
    const { status = 500, limit } = (error ?? {}) as { status?: number; limit?: number };
    if (response.headersSent) response.destroy();
    else if (error instanceof StorageError) fail(response, 507, 'storage', error.message);
    else if (status === 413) fail(response, 413, 'limit', `That is too large: send at most ${sizeText(limit ?? 0)}.`);
    else if (status < 500)
      fail(response, status, 'bad-argument', 'That address or body cannot be read: check it and send it again.');
    else {
      // The path alone: a query may hold a secret.
      logger.error(`answering ${request.method} ${request.path}`, error);
      fail(response, 500, 'internal', 'That ran into a bug in Tablecue, which its window shows.');
    }
  };
}

export function createRouter(parts: RouterParts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use(guardEmbedding, admit(parts));
  for (const route of parts.routes) {
    const readBody = route.maxBytes === undefined ? [] : [express.raw({ type: () => true, limit: route.maxBytes })];
    app[route.method](route.path, requireRights(route, parts.guard), ...readBody, (request, response) =>
      route.handle(request, response),
    );
  }
  app.use((request: Request, response: Response) => {
    const what = `${request.method} ${shorten(request.path, 80)}`;
    fail(response, 404, 'not-found', `Tablecue has no ${what}: the overlay is at /overlay/ and the GM panel at /gm/.`);
  });
  return app.use(answerError(parts.logger));
}
