import type { IncomingMessage } from 'node:http';
import { OBSWebSocket } from 'obs-websocket-js/json';
import type { WebSocket } from 'ws';
import type { Ends } from './address.ts';

/** Loaded only once the GM connects OBS. */
export class ObsClient extends OBSWebSocket {
  ends: Ends = {};

  protected override createConnection(url: string): ReturnType<OBSWebSocket['createConnection']> {
    const hello = super.createConnection(url);
    (this.socket as WebSocket | undefined)?.once('upgrade', ({ socket }: IncomingMessage) => {
      this.ends = { localAddress: socket.localAddress, remoteAddress: socket.remoteAddress };
    });
    return hello;
  }

  /** `disconnect` waits for a goodbye, which a hung or sleeping OBS never sends. */
  cut(): void {
    (this.socket as WebSocket | undefined)?.terminate();
  }
}
