import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { createGuard } from '../../../server/web/guard.ts';
import { manualClock } from '../../support/manual-clock.ts';
import { startShow, type Show } from '../../support/show.ts';

/** `fetch` will not send a Host of our choosing. */
async function statusOf(show: Show, headers: Record<string, string>) {
  const [response] = await once(request(`${show.url}/api/v1/state`, { headers, agent: false }).end(), 'response');
  response.resume();
  return response.statusCode;
}

function socketOpens(show: Show, headers: Record<string, string>) {
  const socket = new WebSocket(`ws://127.0.0.1:${show.port}/socket.io/?EIO=4&transport=websocket`, { headers });
  return once(socket, 'open')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.terminate());
}

test.each<[Record<string, string>, boolean]>([
  [{ host: 'localhost:4747' }, true],
  [{ host: 'localhost:4747', origin: 'http://localhost:4747' }, true],
  [{ host: '[::1]:4747' }, true],
  [{ host: 'table.example', origin: 'https://table.example' }, true],
  [{ origin: 'https://table.example' }, true],
  [{ host: 'rebound.example' }, false],
  [{ host: 'localhost.rebound.example', origin: 'http://localhost.rebound.example' }, false],
  [{ origin: 'https://other.example' }, false],
  [{ host: 'localhost:4747', origin: 'http://localhost:8080' }, false],
  [{ origin: 'null' }, false],
])('a request or socket with %j is let in: %s', async (headers, allowed) => {
  const show = await startShow();
  show.app.services.network.allowHosts(['Table.example']);
  expect(await statusOf(show, headers)).toBe(allowed ? 200 : 403);
  expect(await socketOpens(show, headers)).toBe(allowed);
});

describe('a bad request gets a sentence and changes nothing', () => {
  test.each([
    ['{"text": ', 400, /not valid JSON/],
    ['{}', 400, /"text"/],
    ['[]', 400, /object/],
    ['{"text": 3}', 400, /"text".*string/],
    ['{"text": "roll d6", "id": true}', 400, /"id"/],
    [JSON.stringify({ text: 'x'.repeat(70_000) }), 413, /at most 64 kB/],
  ])('%#', async (body, status, cause) => {
    const show = await startShow();
    const before = await show.gmState();
    const response = await show.call('POST', '/api/v1/commands', body);
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringMatching(cause)]);
    expect(await show.gmState()).toEqual(before);
  });
});

test.each([
  ['/overlay/', 200],
  ['/overlay/dice', 200],
  ['/overlay/party', 200],
  ['/overlay/plus', 200],
  ['/overlay/character?name=Mara', 200],
  ['/gm/', 200],
  ['/overlay/dise', 404],
  ['/assets/missing.js', 404],
  ['/assets/..%2Fmanifest.json', 403],
  ['/overlay/%E0', 400],
])('%s answers %i, uncached and under the CSP', async (path, status) => {
  const { status: seen, headers } = await (await startShow()).call('GET', path);
  expect([seen, headers.get('cache-control')]).toEqual([status, 'no-store']);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';style-src 'self' 'unsafe-inline'/);
});

test('a flood of anonymous requests is refused, and does not hold up the GM', async () => {
  const clock = manualClock();
  const show = await startShow({ clock });
  const statuses = [];
  for (let count = 0; count < 501; count += 1) statuses.push((await fetch(`${show.url}/favicon.ico`)).status);
  expect(statuses.slice(-2)).toEqual([204, 429]);
  await show.gm('harm Mara 1');
  clock.advance(1000);
  expect((await fetch(`${show.url}/healthz`)).status).toBe(200);
});

test('wrong guesses wait ever longer, and a right one never waits', async () => {
  const delays: number[] = [];
  const guard = createGuard({
    wall: () => 0,
    monotonic: () => 0,
    after: (ms, run) => (delays.push(ms), run(), () => {}),
  });
  for (let guess = 0; guess < 9; guess += 1) await guard.attempt('here', () => undefined);
  expect(await guard.attempt('here', () => 'right')).toBe('right');
  expect(delays).toEqual([25, 50, 100, 200, 400, 800, 1600, 2000, 2000]);
});
