import type { Card } from '../../../shared/engine/views/card.ts';

export const SAMPLE_RATE = 24_000;

/** A struck note: when it starts (seconds), its pitch (hertz), and how long it rings. */
type Note = readonly [at: number, pitch: number, ring: number];

const TUNES = {
  triumph: [
    [0, 523, 0.3],
    [0.08, 659, 0.3],
    [0.16, 784, 0.35],
    [0.24, 1047, 0.6],
    [0.24, 1319, 0.6],
  ],
  good: [
    [0, 587, 0.3],
    [0.1, 880, 0.55],
  ],
  mixed: [
    [0, 523, 0.25],
    [0.12, 494, 0.45],
  ],
  bad: [
    [0, 220, 0.3],
    [0.13, 165, 0.55],
  ],
  disaster: [
    [0, 196, 0.3],
    [0.14, 139, 0.4],
    [0.28, 98, 0.6],
    [0.28, 104, 0.6],
  ],
  neutral: [[0, 660, 0.3]],
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof TUNES | 'clack';

export const SOUND_NAMES = [...Object.keys(TUNES), 'clack'] as SoundName[];

export function tuneFor({ tone, exceptional }: Pick<Card, 'tone' | 'exceptional'>): SoundName {
  if (exceptional && tone === 'good') return 'triumph';
  return exceptional && tone === 'bad' ? 'disaster' : tone;
}

/** Overtones as multiples of the pitch, each with its loudness. */
type Timbre = readonly (readonly [multiple: number, loudness: number])[];

const BELL: Timbre = [
  [1, 0.26],
  [2, 0.09],
  [3, 0.04],
  [4.2, 0.015],
];
const RESIN: Timbre = [
  [1, 0.22],
  [1.59, 0.16],
  [2.31, 0.12],
  [3.47, 0.08],
  [0.19, 0.2],
];

// Two dice never hit the tray quite together.
const CLACK: readonly Note[] = [
  [0, 1450, 0.045],
  [0.028, 1810, 0.035],
];

/** Every sound is worked out here, so the overlay ships no recordings. */
export function samplesOf(name: SoundName): Float32Array<ArrayBuffer> {
  const [notes, timbre] = name === 'clack' ? [CLACK, RESIN] : [TUNES[name], BELL];
  const seconds = Math.max(...notes.map(([at, , ring]) => at + ring));
  return Float32Array.from({ length: Math.ceil(seconds * SAMPLE_RATE) }, (_, index) => {
    let level = 0;
    for (const [at, pitch, ring] of notes) {
      const age = index / SAMPLE_RATE - at;
      if (age < 0 || age > ring) continue;
      const envelope = Math.min(1, (age * 100) / ring) * (1 - age / ring) ** 3;
      for (const [multiple, loudness] of timbre)
        level += envelope * loudness * Math.sin(2 * Math.PI * pitch * multiple * age);
    }
    return Math.tanh(level);
  });
}
