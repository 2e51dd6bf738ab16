import { expect } from 'vitest';
import type { DeskSections } from '../../../shared/protocol.ts';
import type { Show } from '../show.ts';

/** What an open GM panel has been told, kept up to date. */
export function watchPanel(show: Show) {
  const sections: Partial<DeskSections> = {};
  show.socket('/gm', { token: show.token }).on('sections', (changed) => Object.assign(sections, changed));
  return sections;
}

export const post = async (show: Show, path: string, body: object = {}) =>
  (await show.call('POST', `/api/v1/${path}`, body)).json();

export async function connectObs(show: Show, address: object) {
  expect(await post(show, 'obs/connection', address)).toMatchObject({ ok: true });
}

export const latestMoment = async (show: Show) => (await (await show.call('GET', '/api/v1/moments')).json()).moments[0];

export const MARA = ['campaign new Test fortuna', 'add Mara armor=0', 'add Jun'];
