import type { Light } from '../../../shared/protocol/desk.ts';
import { CODES, type Session } from './session.ts';

const SERVER_SETTINGS = 'Tools > WebSocket Server Settings';

export const OFF: Light = { state: 'off', summary: 'OBS is not connected', advice: 'Connect it in the OBS set-up.' };
export const CONNECTING: Light = { state: 'waiting', summary: 'Connecting to OBS' };

export const connectedLight = ({ version, passwordless }: Session): Light => ({
  state: 'good',
  summary: `OBS is connected (${version})`,
  ...(passwordless && {
    advice: `Anyone on your network can control OBS and press your keys: enable authentication in ${SERVER_SETTINGS}.`,
  }),
});

/** A `bad` light needs the GM; a `waiting` one is retried. */
export function lostLight(code: number): Light {
  switch (code) {
    case CODES.wrongPassword:
      return {
        state: 'bad',
        summary: 'OBS refused the password',
        advice: `Copy it from ${SERVER_SETTINGS} > Show Connect Info in OBS, and connect again.`,
      };
    case CODES.kicked:
      return {
        state: 'bad',
        summary: 'Tablecue was kicked from inside OBS',
        advice: 'Connect again when you want it.',
      };
    case CODES.silent:
    case CODES.notReady:
      return {
        state: 'waiting',
        summary: 'OBS is not answering',
        advice: 'It may be starting, frozen or asleep; Tablecue keeps trying.',
      };
    default:
      return {
        state: 'waiting',
        summary: 'Waiting for OBS',
        advice: `Start OBS, and tick Enable WebSocket server in ${SERVER_SETTINGS}; Tablecue keeps trying.`,
      };
  }
}
