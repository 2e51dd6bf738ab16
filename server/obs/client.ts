import { OBSWebSocket } from 'obs-websocket-js/json';
import type { WebSocket } from 'ws';

/** Loaded only once the GM connects OBS. */
export class ObsClient extends OBSWebSocket {
  /** `disconnect` waits for a goodbye, which a hung or sleeping OBS never sends. */
  cut(): void {
    (this.socket as WebSocket | undefined)?.terminate();
  }
}
