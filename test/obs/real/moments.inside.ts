import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { connectObs, latestMoment, MARA } from '../../support/obs/panel.ts';
import { realObs } from '../../support/obs/real-obs.ts';
import { startShow } from '../../support/show.ts';

test('a moment saves a real replay, and is marked on the clock of a real recording', async () => {
  const [obs, show] = await Promise.all([realObs(), startShow()]);
  const { client } = obs;
  const recorded = async () => (await client.call('GetRecordStatus')).outputDuration;
  await connectObs(show, obs.address);
  await show.gm(...MARA, 'episode start');
  await show.call('PUT', '/api/v1/moments/preferences', { replay: true, chapter: true, marker: false });

  await show.gm('mark Too early');
  await expect
    .poll(async () => (await latestMoment(show)).results.replay)
    .toMatchObject({ state: 'failed', detail: expect.stringMatching(/not running/) });
  expect((await latestMoment(show)).recordingMs).toBeUndefined();

  // With an empty scene, OBS would stop to ask whether we mean it.
  await client.call('CreateInput', { sceneName: 'Table', inputName: 'Backdrop', inputKind: 'color_source_v3' });
  await client.call('StartReplayBuffer');
  await expect.poll(async () => (await client.call('GetReplayBufferStatus')).outputActive).toBe(true);
  await expect
    .poll(async () => (await client.call('GetOutputStatus', { outputName: 'Replay Buffer' })).outputTotalFrames)
    .toBeGreaterThan(3);
  await client.call('StartRecord');
  await expect.poll(recorded).toBeGreaterThan(500);

  const before = await recorded();
  await show.gm('mark The reactor blows');
  await expect
    .poll(() => latestMoment(show))
    .toMatchObject({
      label: 'The reactor blows',
      results: { replay: { state: 'done' }, chapter: { state: 'failed' } },
    });
  const moment = await latestMoment(show);
  expect(moment.recordingMs).toBeGreaterThanOrEqual(before);
  expect(moment.recordingMs).toBeLessThanOrEqual(await recorded());
  expect(moment.streamMs).toBeUndefined();
  expect(moment.results.chapter.detail).toMatch(/needs OBS 30\.2|Hybrid MP4/);
  expect(statSync(moment.results.replay.detail).size).toBeGreaterThan(0);
});
