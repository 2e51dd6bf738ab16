import type { Card } from './card.ts';
import type { Scene } from './scene.ts';

/** A card's time on screen, in milliseconds on the server's clock. Cues never overlap. */
export interface Cue {
  card: Card;
  startsAt: number;
  /** The dice are at rest and the outcome shows. Equal to `startsAt` when nothing tumbles. */
  landsAt: number;
  /** Bars and counters move. */
  revealAt: number;
  endsAt: number;
}

/** An earlier scene that pages keep showing until a roll is revealed. */
export interface HeldScene {
  until: number;
  scene: Scene;
}

/** The reveal clock. At any time, a page shows the first held scene that has not run out, else the current one. */
export interface StageView {
  cues: Cue[];
  held: HeldScene[];
  /** The pause card's text, while it covers the screen. */
  pause?: string;
}
