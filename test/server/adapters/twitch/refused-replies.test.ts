import { expect, test } from 'vitest';
import { startChatShow, type ChatShow } from '../../../support/twitch/chat-show.ts';

const light = async (show: ChatShow) => (await show.status()).light;

async function roll(show: ChatShow, label: string) {
  await show.gm(`!roll d6 ${label} rolled 3`);
  await show.pass(8000, 2000);
  await show.twitch.drained();
}

test.each([
  ['autoModHolds', 'ordinary', /AutoMod.*moderator/],
  ['blockedTerms', 'moderator', /blocked terms/],
] as const)('a reply caught by %s shows on the light, and holds up no other', async (filter, role, advice) => {
  const show = await startChatShow({ role });
  show.twitch.filters[filter].push('slaughter');
  await roll(show, 'slaughter');
  const refused = { state: 'bad', summary: expect.stringMatching(/refused a reply/) };
  expect(await light(show)).toEqual({ ...refused, advice: expect.stringMatching(advice) });

  await roll(show, 'harmless');
  expect([show.twitch.said, await light(show)]).toMatchObject([[expect.stringContaining('harmless')], refused]);
  await show.pass(60_000, 4000);
  await roll(show, 'later');
  expect((await light(show)).state).toBe('good');
});

test('a reply that is not unique shows on the light until that mode ends', async () => {
  const show = await startChatShow({ role: 'ordinary' });
  await show.twitch.uniqueChat(true);
  for (const label of ['same', 'other', 'same']) await roll(show, label);
  expect(await light(show)).toMatchObject({ state: 'bad', advice: expect.stringMatching(/unique.*moderator/) });
  await show.twitch.uniqueChat(false);
  expect((await light(show)).state).toBe('good');
});
