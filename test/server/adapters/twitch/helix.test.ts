import { expect, test } from 'vitest';
import { createAccount } from '../../../../server/adapters/twitch/account.ts';
import { endpointsOf } from '../../../../server/adapters/twitch/endpoints.ts';
import { createHelix, placeMarker } from '../../../../server/adapters/twitch/helix.ts';
import { startChatShow } from '../../../support/twitch/chat-show.ts';
import { CHANNEL, CLIENT_ID, STREAMER_SCOPES } from '../../../support/twitch/index.ts';
import { userIdOf } from '../../../support/twitch/world.ts';

async function markerMaker(login = CHANNEL) {
  const { twitch, clock, app } = await startChatShow({ channel: '', joins: false });
  const endpoints = endpointsOf(twitch.env.TABLECUE_TWITCH_URL);
  const token = twitch.oauth.grant(login, STREAMER_SCOPES).access_token;
  const credentials = { token, login, clientId: CLIENT_ID, userId: userIdOf(login), scopes: STREAMER_SCOPES };
  const account = createAccount(app.services, endpoints, { get: () => credentials, set() {} }, () => {});
  const helix = createHelix(clock, endpoints);
  const mark = async (label = 'A death') => (await placeMarker(helix, account, userIdOf(CHANNEL), label))?.message;
  return { twitch, clock, mark };
}

test('a marker is set, cut to the length that Twitch takes', async () => {
  const { twitch, mark } = await markerMaker();
  expect(await mark(`Mara\ndies ${'🎲'.repeat(100)}`)).toBeUndefined();
  expect(twitch.helix.markers).toEqual([expect.stringMatching(/^Mara dies 🎲+…$/u)]);
});

test('a marker that Twitch refuses is explained', async () => {
  const { twitch, mark } = await markerMaker();
  twitch.helix.channel.isLive = false;
  expect(await mark()).toMatch(/only while the channel is live/);
  expect(await (await markerMaker('a_friend')).mark()).toMatch(/owner or an editor/);
});

test('after a 429 nothing is asked until the allowance is back', async () => {
  const { twitch, clock, mark } = await markerMaker();
  twitch.failNext('/helix/streams/markers', 429, '', { 'ratelimit-reset': String(clock.wall() / 1000 + 20) });
  expect([await mark(), await mark()]).toEqual([expect.stringMatching(/pause/), expect.stringMatching(/pause/)]);
  expect(twitch.calls).toHaveLength(1);
  clock.advance(20_000);
  expect(await mark()).toBeUndefined();
});
