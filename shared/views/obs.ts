import type { Light } from './desk.ts';

export interface ObsStatus {
  light: Light;
}

export interface DeckStatus {
  buttons: { action: string }[];
}
