import { html, type TemplateResult } from 'lit';
import type { Press } from '../../../shared/protocol/obs.ts';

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
