import { expect, test } from 'vitest';
import { SAMPLE_RATE, samplesOf, SOUND_NAMES, tuneFor } from '../../../overlay/stream/sound/synth.ts';

test.each(SOUND_NAMES)('%s is audible, under a second, unclipped, and ends in silence', (name) => {
  const samples = samplesOf(name);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(samples.length).toBeLessThan(SAMPLE_RATE);
  expect(peak).toBeGreaterThan(0.15);
  expect(peak).toBeLessThan(0.9);
  expect(Math.abs(samples.at(-1)!)).toBeLessThan(0.001);
});

test('the worst roll is never celebrated', () => {
  expect([tuneFor({ tone: 'bad', exceptional: true }), tuneFor({ tone: 'good', exceptional: true })]).toEqual([
    'disaster',
    'triumph',
  ]);
});
