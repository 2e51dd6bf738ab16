import { describe, expect, test } from 'vitest';
import { startChatShow, type ChatShow } from '../../../../support/twitch/chat-show.ts';

const REMOVALS: [string, (twitch: ChatShow['twitch']) => Promise<void>][] = [
  ['a deletion', (twitch) => twitch.deleteMessage('theirs')],
  ['a timeout', (twitch) => twitch.timeOut('troll')],
  ['a ban', (twitch) => twitch.ban('troll')],
  ["a moderator's !mute", (twitch) => twitch.say('show', '!mute troll')],
  ['a ban with no user id', (twitch) => twitch.deliver(':tmi.twitch.tv CLEARCHAT #show :troll')],
];

describe.each(REMOVALS)('%s', (_, remove) => {
  test.each([
    ['before', 0],
    ['after', 600],
  ])('takes only that viewer off the screen, the queue and the history, %s it is stored', async (_when, wait) => {
    const show = await startChatShow();
    let onScreen = '';
    show.socket('/overlay').on('viewers', (update) => (onScreen = JSON.stringify(update)));
    await show.twitch.say('troll', '!defend', { id: 'theirs' });
    await show.twitch.say('ann', '!defend');
    await show.pass(wait);
    await remove(show.twitch);
    await show.pass(500);
    await expect.poll(() => onScreen).toMatch(/^(?!.*troll).*"ann"/);
    await show.pass(5000, 1000);
    expect(show.said()).toMatch(/^(?!.*troll).*@ann/s);
    expect(JSON.stringify((await show.status()).latest)).not.toContain('troll');
    await show.restart();
    expect([await show.rollers(), show.stored()]).toEqual([['ann'], ['ann']]);
  });

  test('takes them out of a tally, even one whose result is waiting for the stream', async () => {
    const show = await startChatShow();
    await show.gm('!setting delay=3');
    await show.twitch.say('troll', '!defend', { id: 'theirs' });
    await show.fans(11, '!defend');
    await show.gm('!crowd end');
    await remove(show.twitch);
    expect((await show.viewers()).crowd!.count).toBe(11);
    await show.pass(4000, 1000);
    expect(show.said()).toContain('from 11 rolls');
  });
});

test('a line that arrives after its own deletion, or after a later ban, is dropped', async () => {
  const show = await startChatShow();
  await show.twitch.deleteMessage('late');
  await show.twitch.say('ann', '!defend', { id: 'late' });
  await show.twitch.timeOut('bob');
  await show.twitch.say('bob', '!defend', { 'tmi-sent-ts': Date.now() - 60_000 });
  expect(await show.rollers()).toEqual([]);
  await show.twitch.say('bob', '!defend', { 'tmi-sent-ts': Date.now() + 600_000 });
  expect(await show.rollers()).toEqual(['bob']);
});

test("clearing the chat removes the last hour's viewers, even off air, and never the cast", async () => {
  const show = await startChatShow();
  await show.twitch.say('earlier', '!defend');
  await show.pass(3_700_000, 3_700_000);
  await show.twitch.say('mara_plays', '!defend');
  await show.fans(3, '!defend');
  await show.pass(600);
  await show.gm('!offair');
  await show.twitch.clear();
  await show.twitch.ban('mara_plays');
  expect([await show.rollers(), show.stored()]).toEqual([['Mara'], ['earlier']]);
});

test("clearing the chat after a week's sleep leaves the last show's viewers in the history", async () => {
  const show = await startChatShow();
  await show.twitch.say('earlier', '!defend');
  await show.pass(600);
  show.clock.shiftWall(7 * 24 * 3_600_000);
  await show.twitch.say('today', '!defend');
  await show.pass(600);
  await show.twitch.clear();
  expect(show.stored()).toEqual(['earlier']);
});

test("a moderator's !clear empties the screen and the queue, and keeps the history", async () => {
  const show = await startChatShow();
  await show.fans(2, '!defend');
  await show.twitch.say('helper', '!clear', { mod: 1 });
  await show.pass(5000, 1000);
  expect([(await show.viewers()).lane, show.stored()]).toEqual([[], ['fan1', 'fan0']]);
  expect(show.said()).not.toContain('fan');
});

test('a moderator mutes one viewer or all, without a name being said', async () => {
  const show = await startChatShow();
  const moderate = (text: string) => show.twitch.say('helper', text, { mod: 1 });
  await show.api('PUT', 'chat/settings', { cooldownSeconds: 0 });
  await show.twitch.say('troll', '!defend');
  await moderate('!mute @Troll');
  await show.twitch.say('troll', '!defend');
  await moderate('!mute');
  await show.twitch.say('ann', '!defend');
  await show.twitch.raid('friend');
  expect([await show.rollers(), (await show.viewers()).crowd]).toEqual([[], undefined]);

  await moderate('!unmute');
  await show.twitch.say('troll', '!defend');
  await show.twitch.say('ann', '!defend');
  await show.pass(5000, 1000);
  expect(await show.rollers()).toEqual(['ann']);
  expect(show.said()).not.toMatch(/troll/i);
  await moderate('!unmute troll');
  await show.twitch.say('troll', '!defend');
  expect(await show.rollers()).toEqual(['troll', 'ann']);
});
