import { expect, test } from 'vitest';
import { startChatShow } from '../../../support/twitch/chat-show.ts';

const REPLY = { 'reply-parent-msg-id': 'm1', 'reply-parent-user-login': 'bob' };

test("a player's move is read as phones, IMEs and emote pickers type it", async () => {
  const show = await startChatShow({ dice: () => 3 });
  const ways = [
    ['! defend', 7, {}],
    ['！defend', 7, {}],
    ['！\u3000ＤＥＦＥＮＤ', 7, {}],
    ['!defend.', 7, {}],
    ['！defend。', 7, {}],
    ['!defend+1', 8, {}],
    ['!defend-2', 5, {}],
    ['!defend−2', 5, {}],
    ['！ｄｅｆｅｎｄ＋１', 8, {}],
    ['!defend Kappa', 7, { emotes: '25:8-12' }],
    ['!defend <3 +1 Kappa <3', 8, { emotes: '9:8-9,20-21/25:14-18' }],
    ['!defend 🤞🏽 Kappa', 7, { emotes: '25:11-15' }],
    ['\u0001ACTION !defend Kappa\u0001', 7, { emotes: '25:8-12' }],
    ['@bob !defend Kappa', 7, { ...REPLY, emotes: '25:13-17' }],
  ] as const;
  for (const [text, total, tags] of ways) {
    await show.twitch.say('mara_plays', text, tags);
    expect((await show.state()).rolls, text).toMatchObject([{ by: 'Mara', total }]);
    await show.gm('!undo');
    // Within a player's limit.
    await show.pass(2500, 2500);
  }
});

test('an emote stays where it is a name, a label or quoted', async () => {
  const show = await startChatShow();
  await show.twitch.say('show', '!add Kappa', { emotes: '25:5-9' });
  await show.twitch.say('show', '!tag Mara LUL', { emotes: '1:10-12' });
  await show.twitch.say('show', '!as Kappa roll d6 "a LUL b" LUL', { emotes: '25:4-8/1:21-23,28-30' });
  const { characters, rolls } = await show.state();
  expect([characters[0]!.conditions, rolls[0]!.by]).toEqual([['LUL'], 'Kappa']);
  expect(JSON.stringify(rolls[0]).match(/a LUL b[^"]*/g)).toEqual(['a LUL b']);
});

test("an emote stays where it is a weapon's name", async () => {
  const show = await startChatShow();
  await show.gm('!campaign new Pit astro', '!add Moth slashing=9 twitch=moth', '!weapon Moth Kappa skill=slashing');
  await show.twitch.say('moth', '!attack Kappa LUL', { emotes: '25:8-12/1:14-16' });
  expect((await show.state()).rolls).toMatchObject([{ detail: 'Kappa' }]);
});

test("only a move takes a joined modifier, so another bot's numbered command is not ours", async () => {
  const show = await startChatShow();
  await show.twitch.say('show', '!mark-2');
  await show.twitch.say('show', '!clear-2');
  await show.pass(2500, 2500);
  expect(show.twitch.said).toEqual([]);
});

test('a move whose own name ends like a modifier is that move', async () => {
  const show = await startChatShow({ dice: () => 3 });
  await show.gm('!move new defend-2 stat=strength');
  await show.twitch.say('mara_plays', '!defend-2');
  await show.twitch.say('mara_plays', '!defend-2+1');
  expect((await show.state()).rolls).toMatchObject([7, 6].map((total) => ({ move: 'defend-2', total })));
});

test('so is a vote, under any prefix', async () => {
  const show = await startChatShow();
  await show.api('PUT', 'chat/settings', { prefix: '?' });
  await show.gm('!as Mara strife melee rolled 4 4', '!clear', '!ballot open');
  const votes = ['？vote\u3000２', '? vote 2.', '？ｖｏｔｅ ＃２。', '?vote 👍 2', '！vote 2'];
  for (const [index, text] of votes.entries()) await show.twitch.say(`fan${index}`, text);
  expect((await show.viewers()).vote!.options[1]!.votes).toBe(4);
});
