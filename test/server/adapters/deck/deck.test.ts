import { expect, test } from 'vitest';
import { manualClock } from '../../../support/manual-clock.ts';
import { MARA, post, watchPanel } from '../../../support/obs/panel.ts';
import { startShow } from '../../../support/show.ts';

async function setUp(options = {}) {
  const show = await startShow(options);
  await show.gm(...MARA, 'pick Mara');
  const addressOf = async (action: string): Promise<string> => (await post(show, `deck/${action}`)).url;
  const macro = async (name: string, ...commands: string[]) =>
    addressOf((await post(show, 'macros', { name, commands })).id);
  return { show, addressOf, macro, prompts: async () => (await show.state()).prompts.length };
}

const keyIn = (url: string) => new URL(url).searchParams.get('key')!;
const request = (url: string, { method = 'GET', headers = {}, body = undefined as string | undefined } = {}) =>
  fetch(url, { method, body, headers: { connection: 'close', ...headers } });
const statusOf = async (...args: Parameters<typeof request>) => (await request(...args)).status;

test('a button works by GET, by POST with any body, and with a Bearer header', async () => {
  const clock = manualClock();
  const { show, addressOf } = await setUp({ clock });
  const { seq } = await show.state();
  const panel = watchPanel(show);
  const url = await addressOf('harm-2');
  const first = await request(url);
  expect(await first.json()).toMatchObject({ ok: true, message: expect.stringContaining('Mara') });
  expect(first.headers.get('cache-control')).toBe('no-store');
  clock.advance(1000);
  await request(url, { method: 'POST', body: '{"text":"remove Mara"}' });
  clock.advance(1000);
  await request(url.split('?')[0]!, { method: 'POST', headers: { authorization: `Bearer ${keyIn(url)}` } });
  expect(await show.state()).toMatchObject({ seq: seq + 3, characters: [{ name: 'Mara' }, { name: 'Jun' }] });
  await expect
    .poll(() => panel.deck)
    .toMatchObject({ buttons: [{ action: 'harm-2' }], lastPress: { label: 'Harm 2', ok: true } });
  expect(JSON.stringify([panel, show.lines])).not.toContain(keyIn(url));
});

test.each([
  [{ method: 'HEAD' }, 405],
  [{ headers: { 'sec-purpose': 'prefetch;prerender' } }, 403],
  [{ headers: { purpose: 'prefetch' } }, 403],
  [{ headers: { 'x-purpose': 'preview' } }, 403],
  [{ headers: { 'x-moz': 'prefetch' } }, 403],
])('%j does nothing', async (options, status) => {
  const { addressOf, prompts } = await setUp();
  expect(await statusOf(await addressOf('harm-2'), options)).toBe(status);
  expect(await prompts()).toBe(0);
});

test.each([
  ['null', 200],
  ['file://', 200],
  ['https://other.example', 403],
])('a page whose origin is %s is answered %i', async (origin, status) => {
  const { show, addressOf } = await setUp();
  expect(await statusOf(await addressOf('harm-2'), { headers: { origin } })).toBe(status);
  expect(await statusOf(`${show.url}/api/v1/state`, { headers: { origin } })).toBe(403);
});

test('a secret allows its own action only', async () => {
  const { show, addressOf } = await setUp();
  const key = keyIn(await addressOf('harm-2'));
  await addressOf('undo');
  const { seq } = await show.state();
  for (const path of [`undo?key=${key}`, 'redo?key=', `harm-2?key=${key}&key=x`]) {
    expect(await statusOf(`${show.url}/deck/${path}`), path).toBe(401);
  }
  const asToken = { method: 'POST', headers: { authorization: `Bearer ${key}` }, body: '{"text":"undo"}' };
  expect(await statusOf(`${show.url}/api/v1/commands`, asToken)).toBe(401);
  expect((await show.state()).seq).toBe(seq);
});

test('an address outlasts a restart, and dies when revoked, alone or with all', async () => {
  const { show, addressOf } = await setUp();
  const [harm, clear] = [await addressOf('harm-2'), await addressOf('clear')];
  await show.restart();
  expect(await addressOf('harm-2')).toBe(harm);
  await show.call('DELETE', '/api/v1/deck/harm-2');
  expect([await statusOf(harm), await statusOf(clear)]).toEqual([401, 200]);
  expect(await addressOf('harm-2')).not.toBe(harm);
  await show.call('DELETE', '/api/v1/deck');
  expect(await statusOf(clear)).toBe(401);
});

test('a macro keeps its address when renamed, and a later one of its name does not inherit it', async () => {
  const { show, macro, prompts } = await setUp();
  const url = await macro('Ambush', 'harm Mara 1');
  await post(show, 'macros', { id: 'macro-ambush', name: 'Trap', commands: ['harm Mara 1', 'harm Jun 1'] });
  await request(url);
  expect(await prompts()).toBe(2);
  await show.call('DELETE', '/api/v1/macros', { id: 'macro-ambush' });
  await post(show, 'macros', { name: 'Ambush', commands: ['remove Mara'] });
  expect(await statusOf(url)).toBe(401);
});

test('an answer for the GM alone is not given to the button', async () => {
  const { addressOf, macro } = await setUp();
  const urls = [
    await macro('Hush', 'secret roll 2d6 assassin'),
    await addressOf('undo'),
    await macro('Mixed', 'roll d6', 'secret roll d6 assassin'),
  ];
  for (const url of urls) expect(await (await request(url)).json()).toMatchObject({ ok: true, message: 'Done.' });
  const refused = await request(await macro('Slip', 'secret as Assassin defend'));
  expect(refused.ok).toBe(false);
  expect(await refused.text()).not.toMatch(/assassin/i);
});

test('a double press acts once, a deliberate second one acts again, and the API is never held back', async () => {
  const clock = manualClock();
  const { show, addressOf } = await setUp({ clock });
  const { seq } = await show.state();
  const url = await addressOf('harm-2');
  await request(url);
  clock.advance(299);
  expect((await (await request(url)).json()).error.message).toMatch(/twice.*acted once/);
  expect((await show.state()).seq).toBe(seq + 1);
  clock.advance(1);
  await request(url);
  await show.gm('press harm-2', 'press harm-2');
  expect((await show.state()).seq).toBe(seq + 4);
});

test('stuck buttons are held to 20 presses a second', async () => {
  const clock = manualClock();
  const { addressOf } = await setUp({ clock });
  const urls = [await addressOf('clear'), await addressOf('pick-1')];
  const statuses = [];
  for (let count = 0; count < 25; count += 1) statuses.push(await statusOf(urls[count % 2]!));
  expect(statuses.filter((status) => status === 200)).toHaveLength(20);
  clock.advance(1000);
  expect(await statusOf(urls[0]!)).toBe(200);
});

test('there is no address for an action that does not exist', async () => {
  expect((await post((await setUp()).show, 'deck/nope')).error.message).toMatch(/no such action/);
});
