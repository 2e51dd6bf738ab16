import { createServer } from 'node:http';
import { Server as SocketServer } from 'socket.io';
import type { Clock } from '../clock.ts';
import type { Logger } from '../logger.ts';
import type { Services } from '../services.ts';
import type { Table } from '../table/types.ts';
import { addressOf, strangerReason } from './callers.ts';
import type { GmToken } from './gm-token.ts';
import { createGuard } from './guard.ts';
import { createNetwork, type Place } from './network.ts';
import { createOverlays } from './overlay-sockets.ts';
import { buildIdOf, pageRoutes } from './pages.ts';
import { createPanels } from './panel-sockets.ts';
import { perSecond } from './rate-limit.ts';
import { gmRoute, type Route } from './route.ts';
import { createRouter } from './router.ts';
import * as z from 'zod';

const SOCKET_MESSAGE_BYTES = 16 * 1024;
const SOCKETS_PER_SECOND = 250;

export interface Web {
  services: Pick<Services, 'panels' | 'overlays' | 'phones' | 'guard' | 'network' | 'build'>;
  /** Serves these beside its own, and returns them all. */
  listen(routes: readonly Route[]): Promise<Route[]>;
  close(): Promise<void>;
}

interface Parts {
  place: Place;
  /** The folder of built pages. */
  pages: string;
  table: Table;
  token: GmToken;
  clock: Clock;
  logger: Logger;
}

export function createWeb({ place, pages, table, token, clock, logger }: Parts): Web {
  const http = createServer({ headersTimeout: 10_000, requestTimeout: 120_000, connectionsCheckingInterval: 5000 });
  const network = createNetwork(http, place);
  const guard = createGuard(clock);
  const build = buildIdOf(pages);
  const allowsSocket = perSecond(clock, SOCKETS_PER_SECOND);
  const sockets = new SocketServer({
    serveClient: false,
    maxHttpBufferSize: SOCKET_MESSAGE_BYTES,
    connectTimeout: 10_000,
    // CORS does not guard a WebSocket, so the same checks are made here.
    allowRequest(request, answer) {
      const reason = allowsSocket(addressOf(request))
        ? strangerReason(request, network.allowedHosts())
        : 'Too many connections.';
      answer(reason, reason === undefined);
    },
  });
  sockets.use((_socket, next) => next(new Error('Connect to /overlay, /gm or /player.')));

  const readToken = gmRoute('get', '/api/v1/token', z.object({}), () => ({ ok: true, token: token.value() }));
  const rotateToken = gmRoute('post', '/api/v1/token/rotate', z.object({}), () => {
    const refusal = token.rotate();
    if (refusal) return refusal;
    sockets.of('/gm').disconnectSockets();
    return { ok: true, token: token.value(), message: 'The GM token is new, and every other panel is signed out.' };
  });

  return {
    services: {
      panels: createPanels(sockets.of('/gm'), { table, token, guard, clock, logger, build }),
      overlays: createOverlays(sockets.of('/overlay')),
      phones: sockets.of('/player'),
      guard,
      network,
      build,
    },
    async listen(given) {
      const routes = [...given, readToken, rotateToken, ...pageRoutes(pages)];
      http.on('request', createRouter({ routes, token, guard, allowedHosts: network.allowedHosts, clock, logger }));
      sockets.attach(http);
      await network.listen();
      return routes;
    },
    async close() {
      await network.share(false);
      // Closing the transport, and not the socket, is what makes pages try again.
      const closed = http.listening ? sockets.close() : undefined;
      http.closeAllConnections();
      await closed;
    },
  };
}
