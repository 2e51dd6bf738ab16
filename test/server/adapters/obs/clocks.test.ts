import { expect, test } from 'vitest';
import { HEARTBEAT_MS, RETRY_MS } from '../../../../server/adapters/obs/link.ts';
import { timecode } from '../../../../shared/protocol/episodes.ts';
import { FORTUNA, readersOf } from '../../show/episodes/support.ts';
import { manualClock } from '../../../support/manual-clock.ts';
import { connectObs, post } from '../../../support/obs/panel.ts';
import { obsStandIn } from '../../../support/obs/stand-in.ts';
import { startShow } from '../../../support/show.ts';

const ENHANCED = 3.5;
const MINUTE = 60_000;

async function setUp() {
  const clock = manualClock();
  const show = await startShow({ clock });
  await show.gm(...FORTUNA);
  const readers = readersOf(show);
  const obs = await obsStandIn({ clock });
  let linked = false;
  /** Once OBS has answered this, Tablecue has heard all that it said before. It is refused if OBS is away. */
  const heard = async () => /no scene/.test((await post(show, 'obs/sources', { scene: '' })).error.message);

  /** With one heartbeat at the end, whose answer is not overtaken by the clock. */
  async function pass(ms: number) {
    await heard();
    clock.leap(ms - HEARTBEAT_MS);
    for (const step of [HEARTBEAT_MS / 2, HEARTBEAT_MS / 2]) {
      clock.advance(step);
      // A heartbeat leads to more requests than one of these does.
      await heard();
      await heard();
    }
  }

  async function relinked() {
    await expect.poll(heard, { interval: 10 }).toBe(true);
  }

  return {
    ...readers,
    show,
    clock,
    obs,
    pass,
    async connect() {
      await connectObs(show, obs.address);
      linked = true;
    },
    /** Tablecue is stopped while `meanwhile` happens. */
    async restart(meanwhile = () => {}) {
      await heard();
      await show.stop();
      meanwhile();
      await show.restart();
      if (linked) await relinked();
    },
    /** The same for its link to OBS, which takes a few seconds to return. */
    async relink(meanwhile: () => unknown = () => {}) {
      await heard();
      obs.hangUp(1001);
      await expect
        .poll(async () => await (await show.call('GET', '/api/v1/lights')).text(), { interval: 10 })
        .toMatch(/Waiting for OBS/);
      await meanwhile();
      clock.advance(RETRY_MS);
      await relinked();
    },
    /** Marks this instant, and tells its time on one of OBS's clocks. Ten seconds pass. */
    async mark(key: 'streamMs' | 'recordingMs' = 'streamMs', label = 'Mark') {
      await heard();
      await show.gm(`!mark ${label}`);
      await pass(10_000);
      const ms = (await readers.moments())[0]![key];
      return ms === undefined ? undefined : timecode(ms);
    },
  };
}

test('marks at 10, 30 and 55 minutes export as that, under Enhanced Broadcasting and through a reconnect', async () => {
  const { show, clock, obs, connect, pass, mark, file } = await setUp();
  await connect();
  await show.gm('!episode start');
  obs.stream.start(ENHANCED);
  await pass(10 * MINUTE);
  await mark('streamMs', 'One');
  obs.stream.drop();
  await pass(20_000);
  obs.stream.reconnect();
  clock.shiftWall(-60 * MINUTE);
  await pass(19.5 * MINUTE);
  await mark('streamMs', 'Two');
  await pass(25 * MINUTE - 10_000);
  await mark('streamMs', 'Three');
  expect(await file('chapters.txt?clock=stream')).toBe('0:00 Episode 1\n10:00 One\n30:00 Two\n55:00 Three\n');
  obs.stream.stop();
  expect(await mark()).toBeUndefined();
});

test.each(['seen to start', 'found running'])(
  'a delayed stream that is %s counts from its first picture',
  async (how) => {
    const { obs, connect, pass, mark } = await setUp();
    obs.profile['Output.DelayEnable'] = 'true';
    if (how === 'seen to start') await connect();
    obs.stream.start();
    await pass(MINUTE);
    if (how === 'found running') await connect();
    expect(await mark()).toBe('1:20');
  },
);

test.each([1, 2, ENHANCED])('a stream found running, counted %d times too fast, is measured', async (pace) => {
  const { obs, clock, connect, mark } = await setUp();
  obs.stream.start(pace);
  clock.leap(40 * MINUTE);
  await connect();
  expect([await mark(), await mark()]).toEqual(['40:00', '40:10']);
});

type Rig = Awaited<ReturnType<typeof setUp>>;

const MEANWHILE: [string, (rig: Rig) => void, RegExp | undefined][] = [
  ['ten minutes pass', ({ clock }) => clock.leap(10 * MINUTE), /^40:0\d$/],
  [
    'the stream reconnects',
    ({ obs, clock }) => {
      obs.stream.drop();
      clock.leap(MINUTE / 2);
      obs.stream.reconnect();
      clock.leap(MINUTE / 2);
    },
    /^31:0\d$/,
  ],
  [
    'another stream starts',
    ({ obs, clock }) => {
      obs.stream.stop();
      clock.leap(10 * MINUTE);
      obs.stream.start();
      clock.leap(2 * MINUTE);
    },
    /^2:0\d$/,
  ],
  ['the stream ends', ({ obs }) => obs.stream.stop(), undefined],
];

test.each((['restart', 'relink'] as const).flatMap((away) => MEANWHILE.map((row) => [away, ...row] as const)))(
  'over a %s, 30 minutes into a stream that has reconnected, %s',
  async (away, _name, meanwhile, expected) => {
    const rig = await setUp();
    const { obs, clock, connect, pass, mark } = rig;
    await connect();
    obs.stream.start(ENHANCED);
    await pass(20 * MINUTE);
    obs.stream.drop();
    obs.stream.reconnect();
    clock.shiftWall(-60 * MINUTE);
    await pass(10 * MINUTE);
    await rig[away](() => meanwhile(rig));
    expect(await mark()).toEqual(expected && expect.stringMatching(expected));
  },
);

test("a stream that is found after a week's sleep is not the one that ran before it", async () => {
  const { obs, clock, connect, pass, relink, mark } = await setUp();
  await connect();
  obs.stream.start();
  await pass(120 * MINUTE);
  obs.stream.drop();
  obs.stream.reconnect();
  // On another computer, OBS has counted ten minutes of the next stream when this one wakes.
  await pass(10 * MINUTE);
  await relink(() => clock.shiftWall(7 * 24 * 60 * MINUTE));
  expect(await mark()).toMatch(/^10:0\d$/);
});

test('a mark made while the link is down gets its time once the link is back', async () => {
  const { show, obs, connect, pass, relink, moments } = await setUp();
  await connect();
  obs.stream.start(ENHANCED);
  await pass(10 * MINUTE);
  await relink(() => show.gm('!mark'));
  await pass(10_000);
  expect(await moments()).toMatchObject([{ streamMs: 10 * MINUTE }]);
});

test('a recording leaves out its pauses, even over a restart, and a second one is told from the first', async () => {
  const { show, obs, clock, connect, pass, mark, restart, moments, file } = await setUp();
  await show.call('PUT', '/api/v1/moments/preferences', { chapter: true });
  await connect();
  obs.recording.start();
  await pass(MINUTE);
  obs.recording.pause();
  await pass(MINUTE);
  expect(await mark('recordingMs')).toBe('1:00');
  expect((await moments())[0]!.results.chapter).toEqual({
    state: 'failed',
    detail: expect.stringMatching(/is paused/),
  });
  await restart(() => {
    obs.recording.resume();
    clock.leap(MINUTE);
  });
  expect(await mark('recordingMs')).toBe('2:00');
  obs.recording.stop();
  obs.recording.start();
  await pass(5 * MINUTE);
  await mark('recordingMs', 'Second');
  expect(await file('chapters.txt')).toBe('0:00 Start\n2:30 Part 2\n5:00 Second\n');
});
