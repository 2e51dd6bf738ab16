import { html } from 'lit';
import { DOWNLOAD_LINK_MINUTES } from '../../../shared/protocol/desk.ts';
import type { Dialog } from './dialog-view.ts';

const KEPT_MS = 8000;

/** OBS gives every page of its own browser this object. */
export const isInObs = (): boolean => 'obsstudio' in window;

export function saveFile(contents: Blob, fileName: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** OBS hands a link for a new window to the computer's own browser. */
export const downloadOffer = (link: string, fileName: string, close: () => void): Dialog => ({
  title: 'Download',
  body: html`<p>An OBS dock cannot save files, but your web browser can.</p>
    <a class="button primary" href=${link} target="_blank" @click=${() => setTimeout(close)}>Save it with my browser</a>
    <p class="hint">It saves <code>${fileName}</code>. This works once, within ${DOWNLOAD_LINK_MINUTES} minutes.</p>`,
});
