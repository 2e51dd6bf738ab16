import { expect, test } from 'vitest';
import type { StreamView } from '../../../shared/views/audiences.ts';
import { startChatShow, type ChatShow } from '../../support/twitch/chat-show.ts';

const refusal = async (show: ChatShow, text: string) => {
  const reply = await show.command(text);
  return reply.ok ? undefined : reply.error.message;
};

test('the ninth roll in 5 s merges them all into one tally, which ends in one result', async () => {
  const show = await startChatShow();
  await show.fans(7, '!defend');
  await show.fans(1, '!roll d100', 7);
  expect(await show.viewers()).toEqual({ now: show.clock.monotonic(), lane: expect.objectContaining({ length: 5 }) });

  await show.fans(42, '!defend', 8);
  const { lane, crowd } = await show.viewers();
  expect([lane, crowd]).toMatchObject([[], { title: 'Chat rolls Defend', count: 50, command: '!defend' }]);
  expect(crowd!.tally.reduce((sum, { count }) => sum + count, 0)).toBe(50);

  await show.pass(21_000, 1000);
  const { result } = (await show.viewers()).crowd!;
  expect(show.twitch.said).toEqual([`🎲 Chat rolls Defend: ${result!.verdict}, from 50 rolls.`]);
  await show.pass(8000, 1000);
  expect((await show.viewers()).crowd).toBeUndefined();
});

test('a flood that goes on while a result shows is counted in the next tally', async () => {
  const show = await startChatShow();
  await show.fans(20, '!defend');
  await show.gm('!crowd end');
  await show.fans(30, '!strife', 20);
  expect(await show.viewers()).toMatchObject({ lane: [], crowd: { count: 20, result: {} } });
  await show.pass(8000, 1000);
  expect((await show.viewers()).crowd).toMatchObject({ title: 'Chat rolls Strife', count: 30 });
});

test('nine rolls spread over more than 5 s stay in the lane', async () => {
  const show = await startChatShow();
  await show.fans(8, '!defend');
  await show.pass(5000, 1000);
  await show.fans(1, '!defend', 8);
  const { crowd, lane } = await show.viewers();
  expect([crowd, new Set(lane.map(({ roll }) => roll.id)).size]).toEqual([undefined, 5]);
});

test.each([
  [[6, 4, 1], 'mixed'],
  [[6, 1, 1], 'bad'],
  [[5, 1], 'good'],
  [[5, 5, 4, 1, 1], 'mixed'],
])('doubles of %o come to a %s result: the middle roll, or the better of two', async (doubles, tone) => {
  const faces = doubles.flatMap((face) => [face, face]);
  let isLoaded = false;
  const show = await startChatShow({ dice: () => (isLoaded && faces.shift()) || 1 });
  await show.gm('!crowd roll');
  isLoaded = true;
  await show.fans(doubles.length, '!defend');
  await show.gm('!crowd end');
  expect((await show.viewers()).crowd).toMatchObject({ result: { tone } });
});

test("the GM's call lets a viewer on cooldown in, once, and allows for the delay", async () => {
  const show = await startChatShow();
  await show.twitch.say('ann', '!defend');
  await show.gm('!setting delay=6', '!crowd roll strife seconds=10');
  expect(await refusal(show, '!crowd roll')).toMatch(/already/);
  await show.pass(15_000, 1000);
  await show.twitch.say('ann', '!strife');
  await show.twitch.say('ann', '!strife');
  expect((await show.viewers()).crowd).toMatchObject({ title: 'Chat rolls Strife', count: 1 });
  expect(show.said()).toContain('Everybody, type !strife in the next 10 seconds');
});

test('a raid opens one, which goes without a result if nobody rolls', async () => {
  const show = await startChatShow();
  await show.twitch.raid('friend', { 'msg-param-displayName': 'Friend' });
  expect((await show.viewers()).crowd).toMatchObject({ title: 'Raid from Friend', count: 0 });
  await show.twitch.ban('friend');
  expect((await show.viewers()).crowd!.title).toBe('Chat rolls Defend');
  await show.pass(20_000, 1000);
  expect((await show.viewers()).crowd).toBeUndefined();
  expect(await refusal(show, '!crowd give Mara')).toMatch(/No crowd roll has a result/);
});

test.each([
  ['fortuna', '!as Jun defend rolled 3 3', (state: StreamView) => state.rolls[0]!.total, 7],
  ['astro', '!pick Jun', (state: StreamView) => state.characters[0]!.values.plus, 1],
])('in %s the result can be given once, and undone', async (game, next, read, expected) => {
  const show = await startChatShow();
  await show.gm(`!campaign new Second ${game}`, '!add Jun', '!add Kit', '!crowd roll');
  await show.fans(3, '!roll d6');
  await show.gm('!crowd end', '!crowd give Kit');
  expect(await refusal(show, '!crowd give Jun')).toMatch(/Kit has that crowd roll/);
  await show.gm('!undo', '!crowd give Jun');
  expect((await show.status()).crowdResult).toMatchObject({ count: 3, givenTo: 'Jun' });
  show.clock.advance(1);
  await show.gm(next);
  expect(read(await show.state())).toBe(expected);
});

test('a flood reaches the overlay in at most ten updates a second, and the store in bounded batches', async () => {
  const show = await startChatShow();
  const times: number[] = [];
  const socket = show.socket('/overlay');
  await new Promise((done) => socket.once('viewers', done));
  socket.on('viewers', ({ now }) => times.push(now));
  for (let step = 0; step < 100; step += 1) {
    await show.fans(20, '!defend', step * 20);
    show.clock.advance(10);
  }
  await expect.poll(() => times.length).toBeGreaterThan(5);
  expect(times.length).toBeLessThanOrEqual(10);
  expect((await show.viewers()).crowd!.count).toBe(2000);
  expect([(await show.rollers()).length, show.stored().length]).toEqual([20, 100]);
});

test('when only subscribers may roll, the call says so', async () => {
  const show = await startChatShow();
  await show.api('PUT', 'chat/settings', { flavor: 'subscribers' });
  await show.twitch.raid('friend');
  await show.pass(1000);
  expect(show.twitch.said).toEqual(['🎲 Welcome, raiders! Subscribers, type !defend in the next 20 seconds.']);
});
