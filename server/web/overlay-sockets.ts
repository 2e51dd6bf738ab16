import type { Namespace, Socket } from 'socket.io';
import type { OverlayEvents } from '../../shared/protocol.ts';
import type { Overlays } from '../services.ts';

type Page = Socket<Record<string, never>, OverlayEvents>;
type Emitter = { emit(name: string, payload: unknown): unknown };

/** Whether a page can be seen in OBS on this computer, as far as we can tell: only such a page should make the sound. */
const isLocal = ({ handshake }: Page): boolean =>
  /^(?:localhost|127\.|\[::1\])/.test(handshake.headers.host ?? '') && !handshake.headers['x-forwarded-for'];
const speakerRank = (page: Page): number =>
  (isLocal(page) ? 2 : 0) + (/\bOBS\//.test(page.handshake.headers['user-agent'] ?? '') ? 1 : 0);

export function createOverlays(namespace: Namespace<Record<string, never>, OverlayEvents>): Overlays {
  const builders = new Map<string, () => unknown>();
  const countListeners = new Set<() => void>();
  const pages = (): Page[] => [...namespace.sockets.values()];

  function pagesChanged(): void {
    const candidates = pages().filter(({ handshake }) => handshake.auth.sound === true);
    const [speaker] = candidates.toSorted((one, other) => speakerRank(other) - speakerRank(one));
    for (const page of candidates) page.emit('speaker', page === speaker);
    for (const listener of countListeners) listener();
  }

  namespace.on('connection', (page) => {
    for (const [name, build] of builders) (page as Emitter).emit(name, build());
    page.on('disconnect', pagesChanged);
    pagesChanged();
  });

  return {
    event(name, build) {
      builders.set(name, build);
      return () => {
        if (namespace.sockets.size > 0) (namespace as Emitter).emit(name, build());
      };
    },
    count: () => pages().filter(({ handshake }) => handshake.auth.preview !== true).length,
    onCount(listener) {
      countListeners.add(listener);
      return () => void countListeners.delete(listener);
    },
  };
}
