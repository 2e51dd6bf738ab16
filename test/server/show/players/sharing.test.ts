import { get } from 'node:http';
import { expect, test } from 'vitest';
import { readTunnel } from '../../../../server/show/players/tunnel.ts';
import { startShow, type Show } from '../../../support/show.ts';
import { linkOf, watchPanel } from './support.ts';

/** Still this computer, but another address than the one that the server listens on. */
const LAN = '127.0.0.2';

const statusOf = (show: Show, address: string, path: string, headers = {}) =>
  new Promise((done) => {
    const request = get({ host: address, port: show.port, path, headers, agent: false }, (response) =>
      done(response.resume().statusCode),
    );
    request.on('error', () => done('closed'));
  });

// macOS has only the one loopback address.
test.skipIf(process.platform === 'darwin')(
  'the switch opens and closes the local network, and is remembered',
  async () => {
    const show = await startShow({ lanAddresses: () => [LAN] });
    await show.gm('campaign new Test fortuna', 'add Mara');
    expect(await statusOf(show, LAN, '/healthz')).toBe('closed');
    expect((await linkOf(show, 'Mara')).addresses).toEqual([
      { reach: 'computer', url: expect.stringContaining(`${show.url}/play/#`) },
    ]);

    await show.call('PUT', '/api/v1/players/sharing', { on: true });
    await show.restart();
    await expect.poll(() => statusOf(show, LAN, '/healthz')).toBe(200);
    expect((await linkOf(show, 'Mara')).addresses).toEqual([
      {
        reach: 'network',
        url: expect.stringContaining(`http://${LAN}:${show.port}/play/#`),
        qr: expect.stringMatching(/^data:image/),
      },
    ]);

    await show.call('PUT', '/api/v1/players/sharing', { on: false });
    expect(await statusOf(show, LAN, '/healthz')).toBe('closed');
  },
);

test('with no network, the switch says so and stays off', async () => {
  const show = await startShow();
  const reply = await (await show.call('PUT', '/api/v1/players/sharing', { on: true })).json();
  expect(reply.error.message).toMatch(/No local network/);
  const panel = watchPanel(show);
  await expect.poll(() => panel.players?.sharing).toEqual({ on: false, urls: [] });
});

test("a tunnel's name is let in once it is set, and makes nobody the GM", async () => {
  const show = await startShow();
  await show.gm('campaign new Test fortuna', 'add Mara');
  const through = (host: string, path = '/api/v1/state') =>
    statusOf(show, '127.0.0.1', path, { host, origin: `https://${host}`, 'x-forwarded-proto': 'https' });
  expect(await through('show.example')).toBe(403);

  await show.call('PUT', '/api/v1/players/tunnel', { address: 'https://Show.example/', hosts: ['studio.test'] });
  await show.restart();
  expect([await through('show.example'), await through('studio.test'), await through('other.example')]).toEqual([
    200, 200, 403,
  ]);
  expect(await through('show.example', '/api/v1/export/party.json')).toBe(401);
  expect((await linkOf(show, 'Mara')).url).toMatch(/^https:\/\/show\.example\/play\/#[\w-]{32}$/);
});

test.each([
  [' show.example ', { address: 'https://show.example' }],
  ['http://show.example:8080/', { address: 'http://show.example:8080' }],
  ['', { address: '' }],
  ['https://show.example/tablecue', { message: expect.stringMatching(/has a path.*use https:\/\/show.example\./) }],
  ...['*.example', 'two words', 'ftp://show.example', 'https://me:pw@show.example'].map((typed): [string, object] => [
    typed,
    { refused: true },
  ]),
])('reads the public address %j', (address, expected) =>
  expect(readTunnel({ address, hosts: [] })).toMatchObject(expected),
);
