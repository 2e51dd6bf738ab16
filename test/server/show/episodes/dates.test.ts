// The computer's date may be changed at any time, by a person or a time server.
import { expect, test } from 'vitest';
import { quote } from '../../../../shared/engine/text/words.ts';
import { startChatShow } from '../../../support/twitch/chat-show.ts';
import { FORTUNA, JUN_DIES, readersOf, showWith } from './support.ts';

const HOUR = 3_600_000;

/** Ten minutes apart. `@` is a viewer's roll. */
const EVENING = [
  'episode start',
  'set Mara harm=3',
  '@ann',
  'mark One',
  JUN_DIES,
  '@bob',
  'episode end',
  'mark Between',
  '@cat',
  'episode start',
  'mark Two',
  '@dan',
  'roll d6',
  'episode end',
];

/** All that is told of the evening, less the dates themselves. */
async function eveningWith(shiftMs: number, before: number, restarts: boolean) {
  const show = await startChatShow({ anonymous: true, dice: () => 6 });
  const { recap, rows, file, moments } = readersOf(show);
  await show.gm('add Jun');
  for (const [index, text] of EVENING.entries()) {
    if (index === before) show.clock.shiftWall(shiftMs);
    if (index === before && restarts) await show.restart();
    if (text.startsWith('@')) {
      await show.eventually(async () => (await show.status()).light.state === 'good');
      await show.twitch.say(text.slice(1), '!defend');
    } else await show.gm(text);
    const next = Math.floor(show.clock.monotonic() / 600_000 + 1) * 600_000;
    await show.pass(next - show.clock.monotonic(), 30_000);
  }
  const told = {
    recaps: [await recap('?episode=1'), await recap('?episode=2'), await recap('?episode=all')],
    rows: await rows(),
    moments: await moments(),
    chapters: [await file('chapters.txt?episode=1'), await file('chapters.txt')],
    markdown: (await file('recap.md?episode=1')).replace(/\d+ \w+ \d{4}/, ''),
    kept: (await file('campaign.json?episode=1')).match(/"(?:label|login)":"(?:One|Two|Between|ann|bob|cat|dan)"/g),
  };
  const dates = ['at', 'time', 'startedAt', 'endedAt', 'id'];
  return JSON.parse(
    JSON.stringify(told, (key, value) => {
      if (key === 'episode_time') return value.slice(0, -3);
      return dates.includes(key) ? undefined : value;
    }),
  );
}

test.each([
  ['back an hour early in an episode', -HOUR, 2, false],
  ['back an hour just before its end', -HOUR, 6, false],
  ['back an hour between two episodes', -HOUR, 8, false],
  ['forward an hour', HOUR, 3, false],
  ['back an hour, and Tablecue restarted', -HOUR, 3, true],
])('with the date set %s, the evening is told the same', async (_name, shiftMs, before, restarts) => {
  const usual = await eveningWith(0, before, restarts);
  expect(usual.chapters[0]).toBe('0:00 Episode 1\n30:00 One\n40:00 Jun dies\n');
  expect(usual.rows.map(({ by, episode }: Record<string, string>) => `${by} ${episode}`.toLowerCase())).toEqual([
    'ann 1',
    'jun 1',
    'bob 1',
    'cat ',
    'dan 2',
    'gm 2',
  ]);
  expect(await eveningWith(shiftMs, before, restarts)).toEqual(usual);
});

test('dates are stored as the computer gave them, and the times between them survive an import', async () => {
  const { show, clock, play, rows, file } = await showWith(FORTUNA);
  await play('!episode start', '!roll d6');
  clock.shiftWall(-HOUR);
  await play('!roll d6', '!mark Late');
  await show.call('POST', '/api/v1/import', await file('campaign.json'));
  await show.gm(`!campaign use ${quote((await show.gmState()).campaigns.at(-1)!.name)}`, '!roll d6');
  expect((await rows()).map((row) => `${row.time} ${row.episode_time}`)).toEqual([
    '2026-01-01T00:01:00.000Z 0:01:00',
    '2025-12-31T23:02:00.000Z 0:02:00',
    '2025-12-31T23:04:00.000Z 0:04:00',
  ]);
});

test('a date set back while Tablecue is stopped loses the time that it was stopped, and no moment', async () => {
  const { show, clock, play, file } = await showWith(FORTUNA);
  await play('!episode start', '!roll d6', '!mark One');
  await show.stop();
  clock.shiftWall(-HOUR);
  await show.restart();
  await play('!mark Two', '!mark Three', '!episode end');
  expect(await file('chapters.txt')).toBe('0:00 Episode 1\n2:00 One · Two\n3:00 Three\n');
});

test('an episode left running while the computer slept for a week ends at its last action', async () => {
  const { show, clock, play } = await showWith(FORTUNA);
  await play('!episode start', '!roll d6', '!roll d6');
  clock.shiftWall(7 * 24 * HOUR);
  expect(await show.command('!episode end')).toMatchObject({ message: expect.stringContaining('after 2:00, at the') });
});
