import { html, type TemplateResult } from 'lit';
import type { Press } from '../../../shared/views/obs.ts';

export const pressLine = (what: string, press: Press | undefined): TemplateResult => html`
  <p class="obs-press" role="status">
    ${
      press
        ? html`${what}: <strong>${press.label}</strong> at ${new Date(press.at).toLocaleTimeString()}
            <span class=${press.ok ? 'hint' : 'error'}>${press.answer}</span>`
        : html`${what}: <span class="hint">none yet</span>`
    }
  </p>
`;

/** False where the page may not use the clipboard, as in an OBS dock or on another device. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();

export const valueOf = (event: Event): string => (event.target as HTMLInputElement | HTMLSelectElement).value;
