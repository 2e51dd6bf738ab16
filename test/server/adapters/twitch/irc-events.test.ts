import { describe, expect, test } from 'vitest';
import { chatLine } from '../../../support/twitch/chat.ts';
import { startChatShow } from '../../../support/twitch/chat-show.ts';

const REPLY = { 'reply-parent-msg-id': 'm1', 'reply-parent-user-login': 'bob' };

describe('chat as it comes', () => {
  test('every way that a client wraps a command still makes one roll', async () => {
    const show = await startChatShow();
    const ways = [
      ['!DEFEND 2', {}],
      ['  !defend   2 \u{E0000}', {}],
      ['!defend 2 \u034F', {}],
      ['\u0001ACTION !defend 2\u0001', {}],
      ['!defend 2 Cheer100', { bits: 100 }],
      ['Cheer1 !defend 2', { bits: 1 }],
      ['!defend 2', { 'custom-reward-id': 'any-reward' }],
      ['!defend 2', { 'msg-id': 'highlighted-message' }],
      ['@Bob !defend 2', { ...REPLY, 'reply-parent-display-name': 'Bob' }],
      ['@보브 !defend 2', { ...REPLY, 'reply-parent-display-name': '보브' }],
      ['@bob !defend 2', { ...REPLY, 'reply-parent-display-name': '보브' }],
      ['@1 !defend 2', { ...REPLY, 'reply-parent-display-name': 1 }],
      ['!defend 2', { 'room-id': 77, 'source-room-id': 77 }],
      ['!defend 2', { id: 1, 'unheard-of': 'a;b c' }],
    ] as const;
    for (const [text, tags] of ways) {
      await show.twitch.say('mara_plays', text, tags);
      expect((await show.state()).rolls, text).toMatchObject([{ by: 'Mara', flavor: false }]);
      await show.gm('!undo');
      // Within a player's limit.
      await show.pass(2500, 2500);
    }
  });

  test("a cheer's dice are not taken for cheermotes", async () => {
    const show = await startChatShow();
    await show.twitch.say('ann', '!roll d20 Cheer50', { bits: 50 });
    expect((await show.state()).rolls).toMatchObject([{ dice: [{ sides: 20 }] }]);
  });

  test('what is not a command in our own channel does nothing', async () => {
    const show = await startChatShow();
    await show.twitch.deliver(
      chatLine('ann', '@Bob !defend'),
      chatLine('bob', '!defend', { 'source-room-id': 88 }),
      chatLine('cat', '!defend').replace('#show', '#elsewhere'),
      chatLine('show', '!harm Mara 3').replace('PRIVMSG #show', 'WHISPER cuebot'),
      chatLine('dan', '!defend+ers'),
      chatLine('eve', '!def'),
      chatLine('fay', '!constructor'),
    );
    await show.twitch.raid('partner', { 'msg-id': 'sharedchatnotice', 'source-msg-id': 'raid' });
    await show.pass(3000);
    expect(await show.state()).toMatchObject({ rolls: [], prompts: [] });
    expect((await show.viewers()).crowd).toBeUndefined();
    expect(show.twitch.said).toEqual([]);
  });

  test('names are shown as Twitch sent them, less what is invisible', async () => {
    const show = await startChatShow();
    for (const [login, name] of Object.entries({ a: 1, b: 0, c: '', d: '테스트 ', e: 'x\u202Ey' })) {
      await show.twitch.say(login, '!defend', { 'display-name': name });
    }
    expect((await show.rollers()).sort()).toEqual(['0', '1', 'c', 'xy', '테스트']);
  });

  test.each([
    [{ badges: 'lead_moderator/1', mod: 0 }, true],
    [{ badges: 'subscriber/12,moderator/1', mod: 1 }, true],
    [{ badges: 'vip/1', vip: 1 }, false],
    [{ badges: 'not_a_moderator/1', 'display-name': 'show' }, false],
    [{ 'source-badges': 'moderator/1,broadcaster/1' }, false],
  ])('the tags %o allow moderating: %s', async (tags, allowed) => {
    const show = await startChatShow();
    await show.twitch.say('someone', '!mute', tags);
    expect((await show.status()).muted.all).toBe(allowed);
  });

  test('malformed lines and a binary frame leave the connection hearing', async () => {
    const show = await startChatShow();
    show.twitch.sockets()[0]!.send(Buffer.from([1, 2, 3]));
    await show.twitch.deliver(
      '@only-tags',
      ':tmi.twitch.tv NOTICE',
      ':ann!ann@ann PRIVMSG #show',
      'PRIVMSG',
      ':bot.tmi.twitch.tv 353 bot',
      '@msg-id=sub;msg-param-sub-plan=1 :tmi.twitch.tv USERNOTICE #show',
      '@msg-id=constructor :tmi.twitch.tv NOTICE #show :x',
      ':tmi.twitch.tv CLEARMSG #show',
    );
    await show.twitch.say('ann', '!defend');
    expect(await show.rollers()).toEqual(['ann']);
    expect(show.twitch.logins).toHaveLength(1);
  });
});
