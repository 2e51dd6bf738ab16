import type { Action } from './desk.ts';

export interface KeysStatus {
  actions: Action[];
}
