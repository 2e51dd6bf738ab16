import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { startChatShow, type ChatShow } from '../../../support/twitch/chat-show.ts';
import { BOT, CHANNEL, CLIENT_ID } from '../../../support/twitch/index.ts';

const count = ({ twitch }: ChatShow, part: string) =>
  twitch.calls.filter(({ path, body }) => `${path} ${body}`.includes(part)).length;
const refreshes = (show: ChatShow) => count(show, 'grant_type=refresh_token');
const polls = (show: ChatShow) => count(show, 'device_code=');
const readsAnonymously = (show: ChatShow) =>
  show.eventually(
    async () => /^justinfan\d+$/.test(show.twitch.present().join()) && (await show.status()).light.state !== 'waiting',
  );

async function signedIn() {
  const show = await startChatShow({ anonymous: true });
  await show.signIn('streamer', CHANNEL);
  return show;
}

async function rejoinAfterDrop(show: ChatShow) {
  show.twitch.drop();
  await show.eventually(() => show.twitch.present().length > 0);
  await show.twitch.drained();
}

describe('signing in by device code', () => {
  test('waits for consent, slows down when told, rides out a failure, and then replies', async () => {
    const show = await startChatShow({ anonymous: true });
    await show.api('POST', 'twitch/sign-in', { slot: 'bot', clientId: CLIENT_ID });
    expect((await show.status()).signIn).toMatchObject({ slot: 'bot', code: 'WXYZABCD' });
    show.twitch.failNext('/oauth2/token', 400, 'slow_down');
    show.twitch.failNext('/oauth2/token', 503);
    const times: number[] = [];
    for (const poll of [1, 2, 3]) {
      await show.eventually(() => (show.clock.advance(400), polls(show) === poll));
      times.push(show.clock.monotonic());
    }
    expect(times[1]! - times[0]!).toBeGreaterThan(8000);

    show.twitch.oauth.approve(BOT);
    await show.eventually(() => (show.clock.advance(100), show.twitch.present().includes(BOT)));
    await show.twitch.say('mara_plays', '!defend 9');
    expect(show.said()).toContain('@mara_plays');
    expect(await show.status()).toMatchObject({ accounts: { bot: { login: BOT } }, clientId: CLIENT_ID });
  });

  test.each([
    ['is denied', (show: ChatShow) => show.twitch.oauth.deny(), /did not allow/],
    ['runs out', (show: ChatShow) => show.clock.advance(1_800_000), /ran out/],
  ])('says so when the code %s', async (_, spoil, failure) => {
    const show = await startChatShow({ anonymous: true });
    await show.api('POST', 'twitch/sign-in', { slot: 'bot', clientId: CLIENT_ID });
    spoil(show);
    await show.eventually(async () => (show.clock.advance(1000), 'failure' in (await show.status()).signIn!));
    expect((await show.status()).signIn).toMatchObject({ failure: expect.stringMatching(failure) });
  });

  test('a wrong Client ID is named as the cause', async () => {
    const show = await startChatShow({ anonymous: true });
    const reply = await show.api('POST', 'twitch/sign-in', { slot: 'bot', clientId: 'mistyped' });
    expect(reply).toMatchObject({ ok: false, error: { message: expect.stringContaining('Client ID') } });
  });

  test('tokens are only in a file of the user alone, and survive a restart', async () => {
    const show = await signedIn();
    const shown = JSON.stringify([
      await show.status(),
      await show.gmState(),
      show.lines,
      await (await show.call('GET', '/api/v1/export/campaign.json')).text(),
    ]);
    const holdsSecret = (text: string) => show.twitch.oauth.issued.some((secret) => text.includes(secret));
    expect(holdsSecret(shown)).toBe(false);
    await show.stop();
    const holders = readdirSync(show.data, { recursive: true, encoding: 'utf8' })
      .map((name) => join(show.data, name))
      .filter((path) => statSync(path).isFile() && holdsSecret(readFileSync(path, 'latin1')));
    expect(holders).toEqual([expect.stringContaining('twitch-streamer')]);
    expect(process.platform === 'win32' || (statSync(holders[0]!).mode & 0o077) === 0).toBe(true);

    await expect.poll(show.twitch.present).toEqual([]);
    await show.restart();
    await expect.poll(show.twitch.present).toEqual([CHANNEL]);
  });

  test('a bot replies in place of the streamer, and signing out revokes its token', async () => {
    const show = await signedIn();
    await show.signIn('bot', BOT);
    await expect.poll(show.twitch.present).toEqual([BOT]);
    await show.api('POST', 'twitch/sign-out', { slot: 'bot' });
    await show.eventually(() => show.twitch.present().join() === CHANNEL && count(show, '/oauth2/revoke') === 1);
  });
});

describe('keeping a sign-in', () => {
  test('a refused retry refreshes once and rejoins, as often as it happens', async () => {
    const show = await signedIn();
    for (const times of [1, 2]) {
      show.twitch.oauth.expire();
      await rejoinAfterDrop(show);
      expect([refreshes(show), show.twitch.present()]).toEqual([times, [CHANNEL]]);
    }
    show.twitch.oauth.expire();
    await show.restart();
    await show.eventually(() => refreshes(show) === 3 && show.twitch.present().join() === CHANNEL);
  });

  test('calls that meet a 401 together share one refresh', async () => {
    const show = await signedIn();
    show.twitch.oauth.expire();
    const replies = await Promise.all([1, 2, 3].map(() => show.api('GET', 'twitch/rewards')));
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
    expect(refreshes(show)).toBe(1);
  });

  test('the hourly validation finds a revoked token and ends its connection', async () => {
    const show = await signedIn();
    show.twitch.oauth.revoke();
    show.clock.advance(3_600_000);
    await readsAnonymously(show);
    expect((await show.status()).light).toMatchObject({
      state: 'bad',
      advice: expect.stringContaining('Sign in again'),
    });
  });

  test('an app registered as Confidential is explained, and not tried again', async () => {
    const show = await signedIn();
    show.twitch.oauth.app.isConfidential = true;
    show.twitch.oauth.expire();
    await rejoinAfterDrop(show);
    await show.pass(3 * 3_600_000, 600_000);
    expect((await show.status()).light.advice).toMatch(/Register the app as Public/);
    expect(refreshes(show)).toBe(1);
  });

  test('a fresh token that chat refuses too is given up on', async () => {
    const show = await signedIn();
    show.twitch.room.refusesLogins = true;
    await rejoinAfterDrop(show);
    await readsAnonymously(show);
    expect(refreshes(show)).toBe(1);
  });

  test('a refresh that fails for a while closes nothing, and asks nobody to sign in', async () => {
    const show = await signedIn();
    await show.api('PUT', 'twitch/reward', { reward: { id: 'reward-roll', title: 'Tempt fate' } });
    await show.eventually(async () => (await show.status()).points.light.state === 'good');
    const logins = show.twitch.logins.length;
    show.twitch.oauth.expire();
    show.twitch.oauth.app.isDown = true;
    expect(await show.api('GET', 'twitch/rewards')).toMatchObject({
      error: { message: expect.stringMatching(/try again later/) },
    });
    await show.eventually(() => refreshes(show) === 3);

    show.twitch.eventSub.redeem('ann');
    await expect.poll(show.rollers).toEqual(['ann']);
    await show.twitch.say('mara_plays', '!defend 9');
    expect(show.said()).toContain('@mara_plays');
    const { light, points, accounts } = await show.status();
    expect([light.state, points.light.state, accounts.streamer]).toEqual(['good', 'good', { login: CHANNEL }]);

    show.twitch.oauth.app.isDown = false;
    await show.eventually(() => refreshes(show) === 4);
    expect(await show.api('GET', 'twitch/rewards')).toMatchObject({ ok: true });
    expect([refreshes(show), show.twitch.logins.length, show.twitch.eventSub.counts.sockets]).toEqual([4, logins, 1]);
  });

  test('if chat drops meanwhile it is read without an account, until the one that replies has joined', async () => {
    const show = await signedIn();
    show.twitch.oauth.expire();
    show.twitch.oauth.app.isDown = true;
    await rejoinAfterDrop(show);
    expect(show.twitch.present()).toEqual([expect.stringMatching(/^justinfan/)]);
    expect((await show.status()).light).toMatchObject({
      state: 'waiting',
      advice: expect.stringMatching(/keeps trying/),
    });

    const logins = show.twitch.logins.length;
    show.twitch.room.welcomes = false;
    show.twitch.oauth.app.isDown = false;
    await show.eventually(() => show.twitch.logins.length > logins);
    await show.twitch.say('ann', '!defend');
    expect(await show.rollers()).toEqual(['ann']);
    show.twitch.room.welcomes = true;
    await show.eventually(() => show.twitch.present().join() === CHANNEL);
  });
});

describe('a token from the environment', () => {
  test.each([
    [() => 'wrong', /does not accept TABLECUE_TWITCH_TOKEN/],
    [(grant: ChatShow['twitch']['oauth']['grant']) => grant(BOT, []).access_token, /lacks the scopes/],
  ])('that is no good is explained, and chat is read anyway', async (tokenOf, advice) => {
    const show = await startChatShow({ before: ({ oauth }) => ({ TABLECUE_TWITCH_TOKEN: tokenOf(oauth.grant) }) });
    await show.twitch.say('ann', '!defend');
    expect(await show.rollers()).toEqual(['ann']);
    expect((await show.status()).light).toMatchObject({ state: 'bad', advice: expect.stringMatching(advice) });
  });

  test('may carry oauth:, and logs in as its real owner', async () => {
    const before = ({ env }: ChatShow['twitch']) => ({
      TABLECUE_TWITCH_TOKEN: `oauth:${env.TABLECUE_TWITCH_TOKEN}`,
      TABLECUE_TWITCH_LOGIN: 'someone_else',
    });
    expect((await startChatShow({ before })).twitch.present()).toEqual([BOT]);
  });

  test('is used even when validation cannot be reached', async () => {
    const show = await startChatShow({ before: (twitch) => twitch.failNext('/oauth2/validate', 503) });
    expect(show.twitch.present()).toEqual([BOT]);
  });
});
