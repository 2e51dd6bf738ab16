import tmi from 'tmi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { endpointsOf } from '../../../../server/adapters/twitch/endpoints.ts';
import { openConnection } from '../../../../server/adapters/twitch/irc-connection.ts';
import { manualClock } from '../../../support/manual-clock.ts';
import { startChatShow, type ChatShow } from '../../../support/twitch/chat-show.ts';
import { startTwitch } from '../../../support/twitch/index.ts';

const light = async (show: ChatShow) => (await show.status()).light;
const rejoined = (show: ChatShow, logins: number) =>
  show.eventually(async () => show.twitch.logins.length === logins && (await light(show)).state === 'good');

describe('connecting', () => {
  test('nothing is dialled without a channel, and a name alone reads chat', async () => {
    const show = await startChatShow({ anonymous: true, channel: '', joins: false });
    expect(await light(show)).toMatchObject({ state: 'off' });
    expect([show.twitch.sockets(), show.twitch.calls]).toEqual([[], []]);

    expect(await show.api('PUT', 'twitch/channel', { channel: 'https://www.twitch.tv/Show' })).toMatchObject({
      ok: true,
    });
    await show.twitch.joined();
    await show.twitch.say('mara_plays', '!defend 2');
    await show.pass(4000);
    expect(await show.rollers()).toEqual(['Mara']);
    expect(await light(show)).toMatchObject({ state: 'good', summary: "Reading show's chat" });
    expect(show.twitch.logins).toEqual([expect.stringMatching(/^justinfan/)]);

    await show.restart();
    await rejoined(show, 2);
    await show.api('PUT', 'twitch/channel', { channel: '' });
    await expect.poll(show.twitch.sockets).toEqual([]);
  });

  test('a channel given at start-up is remembered', async () => {
    const show = await startChatShow();
    await show.restart({ channel: undefined });
    await rejoined(show, 2);
  });

  test('a channel that cannot be a login is refused, and changes nothing', async () => {
    const show = await startChatShow();
    const reply = await show.api('PUT', 'twitch/channel', { channel: 'show\r\nPART #show' });
    expect(reply).toMatchObject({ ok: false, error: { message: expect.stringContaining('no Twitch login') } });
    expect(await show.status()).toMatchObject({ channel: 'show', light: { state: 'good' } });
  });

  test.each([
    ['nobody', /no channel called nobody/],
    ['suspended', /suspended/],
  ])('the channel %s is explained', async (channel, summary) => {
    const show = await startChatShow({ channel, joins: false });
    await show.eventually(async () => (await light(show)).state === 'bad' || show.clock.advance(200));
    expect((await light(show)).summary).toMatch(summary);
  });

  test('tmi.js is never asked for emotes, which would send the token elsewhere', async () => {
    const fetchEmotes = vi.spyOn(tmi.Client.prototype as unknown as { _updateEmoteset(): void }, '_updateEmoteset');
    onTestFinished(() => fetchEmotes.mockRestore());
    fetchEmotes.mockImplementation(() => {});
    const show = await startChatShow();
    expect(fetchEmotes).not.toHaveBeenCalled();
    expect(show.twitch.calls.map(({ path }) => path)).toEqual(['/oauth2/validate']);
  });

  test('a stand-in replaces every address, and neither a typo nor a test reaches Twitch', () => {
    expect(JSON.stringify(endpointsOf('http://127.0.0.1:81'))).not.toContain('twitch');
    expect(() => endpointsOf('127.0.0.1:81')).toThrow(/TABLECUE_TWITCH_URL/);
    expect(() => endpointsOf(undefined).chat).toThrow(/never dial/);
  });
});

describe('staying connected', () => {
  test('after three drops there is one socket, and a line counts once', async () => {
    const show = await startChatShow();
    for (const logins of [2, 3, 4]) {
      show.twitch.drop();
      await rejoined(show, logins);
    }
    await show.twitch.say('mara_plays', '!roll d6', { id: '' });
    await show.pass(40_000, 2000);
    expect(show.twitch.sockets()).toHaveLength(1);
    expect(await show.rollers()).toEqual(['Mara']);
  });

  test('a server that never welcomes is left after 10 s, and tried less and less often', async () => {
    const show = await startChatShow({ joins: false, before: (twitch) => void (twitch.room.welcomes = false) });
    for (let logins = 1; logins <= 7; logins += 1) {
      await expect.poll(() => show.twitch.logins.length, { interval: 5 }).toBe(logins);
      show.clock.advance(10_000);
      expect((await light(show)).summary).toMatch(/Reconnecting/);
      if (logins === 7) show.twitch.room.welcomes = true;
      if (logins < 5) continue;
      expect(show.twitch.logins).toHaveLength(logins);
      show.clock.advance(20_000);
    }
    await rejoined(show, 8);
    await expect.poll(show.twitch.sockets).toHaveLength(1);
  });

  test('a link that goes silent is replaced within 30 s, and a quiet one is kept', async () => {
    const show = await startChatShow();
    const pause = async () => {
      show.clock.advance(1000);
      await show.status();
      await show.status();
    };
    for (let seconds = 0; seconds < 40; seconds += 1) await pause();
    expect(show.twitch.logins).toHaveLength(1);

    await show.twitch.drained();
    show.twitch.goSilent();
    for (let seconds = 0; seconds < 26; seconds += 1) await pause();
    await show.twitch.joined();
    await expect.poll(show.twitch.sockets).toHaveLength(1);
  });

  test('on RECONNECT the old socket is read until the new one has joined', async () => {
    const show = await startChatShow();
    await show.twitch.deliver(':tmi.twitch.tv RECONNECT');
    await show.twitch.say('ann', '!defend');
    await show.eventually(() => show.twitch.logins.length === 2 && show.twitch.sockets().length === 1);
    await show.twitch.say('bob', '!defend');
    expect(await show.rollers()).toEqual(['bob', 'ann']);
  });

  test('disconnecting during the wait for a retry is final', async () => {
    const show = await startChatShow();
    show.twitch.drop();
    await expect.poll(async () => (await light(show)).state).toBe('waiting');
    await show.api('PUT', 'twitch/channel', { channel: '' });
    show.clock.advance(120_000);
    expect(await light(show)).toMatchObject({ state: 'off' });
    expect(show.twitch.logins).toHaveLength(1);
  });

  test('a bot that is banned goes on reading without its account', async () => {
    const show = await startChatShow();
    await show.twitch.deliver(':cuebot!cuebot@cuebot.tmi.twitch.tv PART #show');
    await show.eventually(async () => (await light(show)).state === 'bad');
    expect(await light(show)).toMatchObject({ advice: expect.stringContaining('cuebot is banned') });
    expect(show.twitch.present()).toEqual([expect.stringMatching(/^justinfan/)]);
  });

  test('a listener that throws does not deafen the socket', async () => {
    const twitch = await startTwitch();
    const error = vi.fn();
    const heard: unknown[] = [];
    const connection = openConnection(
      tmi.Client,
      { clock: manualClock(), logger: { info() {}, warn() {}, error } },
      {
        endpoints: endpointsOf(twitch.env.TABLECUE_TWITCH_URL),
        channel: twitch.channel,
        login: undefined,
        onJoined() {},
        onLost() {},
        onMessage({ command, params }) {
          if (command === 'PRIVMSG' && heard.push(params[1]) === 1) throw new Error('A bug');
        },
      },
    );
    onTestFinished(() => (connection.close(), twitch.stop()));
    await twitch.joined();
    await twitch.say('ann', 'one');
    await twitch.say('ann', 'two');
    expect(heard).toEqual(['one', 'two']);
    expect(error).toHaveBeenCalledOnce();
  });
});
