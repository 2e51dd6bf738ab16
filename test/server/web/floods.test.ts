// Whatever else knocks, the GM, OBS, a deck and a phone get in. Time stands still, so each flood falls in one second.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import type { Socket } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { linkOf } from '../show/players/support.ts';
import { manualClock } from '../../support/manual-clock.ts';
import { startShow, type Show } from '../../support/show.ts';

type Headers = Record<string, string>;

const TUNNEL = { host: 'show.example' };
const visitor = (number: number) => ({ ...TUNNEL, 'x-forwarded-for': `visitor-${number}` });

async function start() {
  const clock = manualClock();
  const show = await startShow({ clock });
  await show.call('PUT', '/api/v1/players/tunnel', { address: TUNNEL.host });
  const deck = new URL((await (await show.call('POST', '/api/v1/deck/clear')).json()).url);
  return { show, clock, deck: deck.pathname + deck.search, key: (await linkOf(show, 'Mara')).key };
}

/** Settles once it is sent, so that an answer that is held back does not hold back the flood. */
async function send(show: Show, path: string, headers: Headers = {}) {
  const sent = request(show.url + path, { headers, agent: false }).end();
  onTestFinished(() => void sent.destroy());
  const status = new Promise((done) => {
    sent.on('response', (response) => done(response.resume().statusCode)).on('error', () => done('cut off'));
  });
  await Promise.race([once(sent, 'finish').catch(() => {}), status]);
  return { status };
}

const statusOf = async (...args: Parameters<typeof send>) => (await send(...args)).status;

/** Opens a socket and says these socket.io packets. Settles on the answer to the last, or when it is turned away. */
function openSocket(show: Show, headers: Headers, ...packets: string[]) {
  const socket = new WebSocket(`ws://127.0.0.1:${show.port}/socket.io/?EIO=4&transport=websocket`, { headers });
  onTestFinished(() => socket.terminate());
  return new Promise<{ socket: WebSocket; heard: string }>((done) => {
    socket.on('error', () => done({ socket, heard: 'turned away' }));
    socket.on('message', (heard) => {
      const packet = packets.shift();
      if (packet) socket.send(packet);
      else done({ socket, heard: (heard as Buffer).toString() });
    });
  });
}

async function times<Result>(count: number, each: (number: number) => Promise<Result>) {
  const results: Result[] = [];
  for (let number = 0; number < count; number += 1) results.push(await each(number));
  return results;
}

const connects = (socket: Socket) =>
  new Promise((done) => socket.once('connect', () => done(true)).once('connect_error', () => done(false)));

async function idleConnection(show: Show) {
  const socket = connect(show.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
}

test.each<[string, number, (show: Show, number: number) => Promise<unknown>]>([
  ['wrong deck keys', 1200, (show) => send(show, '/deck/clear?key=wrong')],
  ['wrong tokens', 1200, (show) => send(show, '/api/v1/state', { authorization: 'Bearer wrong' })],
  ['requests for something else', 600, (show) => send(show, '/api/v1/state')],
  ['requests through a tunnel', 600, (show) => send(show, '/overlay/', visitor(1))],
  ["requests from another site's page", 600, (show) => send(show, '/overlay/', { 'sec-fetch-site': 'cross-site' })],
  ['connections that say nothing', 1100, idleConnection],
  ['overlay pages through a tunnel', 260, (show) => openSocket(show, TUNNEL, '40/overlay,')],
  [
    'the same where it rewrites Host',
    260,
    (show) => openSocket(show, { origin: 'https://show.example' }, '40/overlay,'),
  ],
  ["sockets from another site's page", 260, (show) => openSocket(show, { origin: 'https://other.example' })],
  ['sockets that join nothing', 1100, (show, number) => openSocket(show, number % 2 ? {} : visitor(number))],
])('%s lock nobody out', async (_name, count, knock) => {
  const { show, deck, key } = await start();
  const open = [show.socket('/overlay'), show.socket('/gm', { token: show.token }), show.socket('/player', { key })];
  await Promise.all(open.map(connects));
  const ids = open.map(({ id }) => id);

  await times(count, (number) => knock(show, number));

  for (const path of ['/healthz', '/overlay/', '/gm/', deck]) expect(await statusOf(show, path), path).toBe(200);
  expect(await statusOf(show, '/play/', visitor(0))).toBe(200);
  await show.gm('harm Mara 1');
  expect(await connects(show.socket('/overlay'))).toBe(true);
  expect(await connects(show.socket('/gm', { token: show.token }))).toBe(true);
  expect((await openSocket(show, visitor(-1), `40/player,${JSON.stringify({ key })}`)).heard).toMatch(/^40/);
  expect(open.map(({ id }) => id)).toEqual(ids);
});

test("the GM's slow upload outlasts a crowd of connections", async () => {
  const { show } = await start();
  const headers = { authorization: `Bearer ${show.token}`, expect: '100-continue' };
  const upload = request(`${show.url}/api/v1/commands`, { method: 'POST', headers, agent: false });
  await once(upload, 'continue');
  await times(1100, () => idleConnection(show));
  const [response] = await once(upload.end('{"text": "harm Mara 1"}'), 'response');
  expect(response.resume().statusCode).toBe(200);
});

test('a tunnel carries 200 overlay pages, and one more once one has closed', async () => {
  const { show } = await start();
  const open = (number: number) => openSocket(show, visitor(number), '40/overlay,');
  const pages = await times(201, open);
  expect(pages.slice(-2).map(({ heard }) => heard)).toEqual([
    expect.stringMatching(/^40/),
    expect.stringContaining('At most 200'),
  ]);
  pages[0]!.socket.close();
  await expect.poll(async () => (await open(0)).heard).toMatch(/^40/);
});

test('of sockets that joined nothing, or left it, the oldest is closed', async () => {
  const { show } = await start();
  const { socket } = await openSocket(show, {}, '40/overlay,');
  socket.send('41/overlay,');
  await expect.poll(() => show.app.services.overlays.count()).toBe(0);
  await times(250, () => openSocket(show, {}));
  await expect.poll(() => socket.readyState).toBe(WebSocket.CLOSED);
});
