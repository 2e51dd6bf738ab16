import { expect, onTestFinished, test } from 'vitest';
import { consoleLogger } from '../../../../server/common/logger.ts';
import { createLink } from '../../../../server/adapters/obs/link.ts';
import { createMoments, REPLAY_LIMIT_MS } from '../../../../server/adapters/obs/moments.ts';
import { CALL_LIMIT_MS } from '../../../../server/adapters/obs/session.ts';
import { manualClock } from '../../../support/manual-clock.ts';
import { obsStandIn } from '../../../support/obs/stand-in.ts';

const refusal = (message: RegExp) => ({ refused: true, message: expect.stringMatching(message) });

async function connected(handlers = {}) {
  const clock = manualClock();
  const obs = await obsStandIn();
  Object.assign(obs.handlers, handlers);
  const link = createLink({ clock, logger: consoleLogger }, { opened() {}, beat() {}, changed() {} });
  onTestFinished(link.disconnect);
  await link.connect({ host: '127.0.0.1', ...obs.address });
  return { clock, obs, link, ...createMoments(link, { read: () => Promise.resolve(undefined) }, () => undefined) };
}

test('only a running output has a clock', async () => {
  const { obs, clocks, link } = await connected({
    GetRecordStatus: () => ({ outputActive: true, outputDuration: 61_500 }),
  });
  expect(await clocks()).toStrictEqual({ recordingMs: 61_500 });
  obs.handlers.GetRecordStatus = () => ({ outputActive: false, outputDuration: 0 });
  expect(await clocks()).toStrictEqual({});
  link.disconnect();
  expect(await clocks()).toStrictEqual({});
});

test.each([
  ['freezes', ({ clock }: Awaited<ReturnType<typeof connected>>) => clock.advance(CALL_LIMIT_MS)],
  ['crashes', ({ obs }: Awaited<ReturnType<typeof connected>>) => void obs.stop()],
])('every call ends when OBS %s', async (_name, happen) => {
  const show = await connected({ CreateRecordChapter: () => undefined });
  show.obs.silent = true;
  const answers = Promise.all([show.clocks(), show.saveReplay(), show.addChapter('One')]);
  await expect.poll(() => show.obs.asked('CreateRecordChapter')).toHaveLength(1);
  happen(show);
  expect(await answers).toMatchObject([{}, { refused: true }, { refused: true }]);
});

test('a replay counts once OBS names its file, and moments meanwhile share it', async () => {
  const { obs, saveReplay } = await connected({ SaveReplayBuffer: () => undefined });
  const both = Promise.all([saveReplay(), saveReplay()]);
  await expect.poll(() => obs.asked('SaveReplayBuffer')).toHaveLength(1);
  obs.emit('ReplayBufferSaved', { savedReplayPath: 'replay.mkv' });
  expect(await both).toEqual(['replay.mkv', 'replay.mkv']);
});

test('a replay that OBS agrees to and never writes has failed', async () => {
  const { clock, clocks, saveReplay } = await connected({ SaveReplayBuffer: () => undefined });
  const saving = saveReplay();
  await clocks();
  clock.advance(REPLAY_LIMIT_MS);
  expect(await saving).toMatchObject(refusal(/did not say that it saved/));
});

test('a chapter is set by name', async () => {
  const { obs, addChapter } = await connected({ CreateRecordChapter: () => undefined });
  expect(await addChapter('Mara "dies"')).toBeUndefined();
  expect(obs.asked('CreateRecordChapter')).toEqual([{ chapterName: 'Mara "dies"' }]);
});

test.each([
  [{ GetVersion: () => ({ obsVersion: '29.0.2', availableRequests: [] }) }, /needs OBS 30\.2/],
  [{}, /not recording/],
  [{ CreateRecordChapter: () => 702 }, /Hybrid MP4/],
])('a chapter that cannot be set says why (%#)', async (handlers, message) => {
  expect(await (await connected(handlers)).addChapter('One')).toMatchObject(refusal(message));
});
