import { describe, expect, test } from 'vitest';
import { removeSecrets, storeAsReleased } from '../../../support/released-data.ts';
import { startChatShow, type ChatShow } from '../../../support/twitch/chat-show.ts';

const [THEM, STRANGER] = [{ 'user-id': 555 }, { 'user-id': 777 }];

async function restart(show: ChatShow) {
  await show.restart();
  await show.eventually(async () => (await show.status()).light.state === 'good');
}

describe('the cast', () => {
  test('a player who renames keeps their character, and whoever takes the login is a viewer', async () => {
    const show = await startChatShow();
    expect((await show.status()).cast).toMatchObject([{ login: 'mara_plays', plays: 'Mara', isBound: false }]);
    await show.twitch.say('mara_plays', 'hello all', THEM);
    await restart(show);
    await show.twitch.say('mara_plays', '!defend', STRANGER);
    await show.twitch.say('mara_renamed', '!defend', THEM);
    expect((await show.rollers()).sort()).toEqual(['Mara', 'mara_plays']);
    expect((await show.status()).cast).toMatchObject([{ isBound: true, renamedTo: 'mara_renamed', isTaken: true }]);

    await show.gm('!campaign new Second fortuna', '!add Moth twitch=mara_plays');
    await show.twitch.say('mara_renamed', '!defend', THEM);
    expect(await show.rollers()).toEqual(['Moth']);
  });

  test('so does a GM keep their rights, under the old login and a new one at once', async () => {
    const show = await startChatShow();
    await show.gm('!setting gms=ana');
    await show.twitch.say('ana', '!tag Mara first', THEM);
    await show.twitch.say('ana', '!tag Mara second', STRANGER);
    await show.gm('!add Jun twitch=ana_renamed');
    await show.twitch.say('ana_renamed', '!tag Mara third', THEM);
    await show.twitch.say('ana_renamed', '!act strength', THEM);
    const { characters, rolls } = await show.state();
    expect(characters[0]!.conditions).toEqual(['first', 'third']);
    expect(rolls[0]!.by).toBe('Jun');

    await show.gm('!setting gms=');
    await show.twitch.say('ana_renamed', '!remove Mara', THEM);
    expect((await show.state()).characters).toHaveLength(2);
  });

  test('bound afresh, a login goes to the next account that types under it', async () => {
    const show = await startChatShow();
    expect(await show.api('POST', 'chat/rebind', { login: 'mara_plays' })).toMatchObject({ ok: false });
    await show.twitch.say('mara_plays', 'hello', THEM);
    await show.api('POST', 'chat/rebind', { login: '@Mara_Plays' });
    await restart(show);
    await show.twitch.say('mara_renamed', '!defend', THEM);
    await show.twitch.say('mara_plays', '!defend', STRANGER);
    expect((await show.rollers()).sort()).toEqual(['Mara', 'mara_renamed']);
  });

  test('the rehearsal box binds nobody, and still speaks for a player who is bound', async () => {
    const show = await startChatShow();
    const as = { characterId: (await show.state()).characters[0]!.id };
    await show.api('POST', 'rehearsal/say', { as, text: '!defend' });
    await show.twitch.say('mara_plays', '!defend', THEM);
    await show.api('POST', 'rehearsal/say', { as, text: '!defend' });
    expect(await show.rollers()).toEqual(['Mara', 'Mara', 'Mara']);
  });
});

describe('a mute', () => {
  const hello = (show: ChatShow) => show.twitch.say('troll', 'hello', THEM);
  const mute = (show: ChatShow) => show.gm('!mute troll');
  const roll = (show: ChatShow) => show.twitch.say('troll', '!defend', THEM);

  test.each([
    ['heard before it', [hello, mute]],
    ['first heard after it', [mute, hello]],
    ['whose roll is from before a restart', [roll, restart, mute]],
  ])('follows a viewer %s through a rename, and spares whoever takes the login', async (_, steps) => {
    const show = await startChatShow();
    for (const step of steps) await step(show);
    await restart(show);
    await show.twitch.say('angel', '!defend', THEM);
    await show.twitch.say('troll', '!defend', STRANGER);
    expect(await show.rollers()).toEqual(['troll']);
    expect((await show.status()).muted).toMatchObject({
      logins: ['angel'],
      renamed: [{ login: 'angel', was: 'troll' }],
    });
  });

  test.each(['troll', 'angel'])('is lifted by !unmute %s after a rename', async (login) => {
    const show = await startChatShow();
    await hello(show);
    await mute(show);
    await show.twitch.say('angel', 'hello', THEM);
    await show.gm(`!unmute ${login}`);
    await show.twitch.say('angel', '!defend', THEM);
    expect(await show.rollers()).toEqual(['angel']);
  });

  test('erases what they rolled under an earlier login', async () => {
    const show = await startChatShow();
    await show.twitch.say('angel', '!defend', THEM);
    await show.pass(600);
    await hello(show);
    await mute(show);
    expect([await show.rollers(), show.stored()]).toEqual([[], []]);
  });
});

test('mutes, the channel and off air are carried over from the database once, and no older one changes them', async () => {
  const show = await startChatShow();
  const released = { 'chat-muted': { all: false, logins: ['troll'] }, 'chat-off-air': true, 'twitch-channel': 'show' };
  const carried = { muted: { logins: ['troll'] }, offAir: true, channel: 'show' };
  await show.stop();
  removeSecrets(show.data, ...Object.keys(released));
  storeAsReleased(show.data, released);
  await show.restart({ channel: undefined });
  expect(await show.status()).toMatchObject(carried);

  await show.stop();
  const older = { 'chat-muted': { all: false, logins: [] }, 'chat-off-air': false, 'twitch-channel': 'another' };
  storeAsReleased(show.data, older);
  await show.restart({ channel: undefined });
  expect(await show.status()).toMatchObject(carried);
});
