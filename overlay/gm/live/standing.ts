import { html, type TemplateResult } from 'lit';
import { quote } from '../../../shared/engine/text/words.ts';
import type { CharacterView, Counter, Meter, Tag } from '../../../shared/engine/views/scene.ts';

export const avatar = ({ name, color, portrait }: Pick<CharacterView, 'name' | 'color' | 'portrait'>): TemplateResult =>
  html`<span class="avatar" style="--color:${color}" aria-hidden="true">
    ${portrait ? html`<img src=${portrait} alt="" />` : Array.from(name)[0]}
  </span>`;

export function meter({ label, value, max, style, caption }: Meter): TemplateResult {
  const filled = max > 0 ? Math.min(1, value / max) : 0;
  const hurt = style === 'clock' ? filled : 1 - filled;
  const track =
    style === 'clock'
      ? Array.from({ length: max }, (_, index) => html`<i ?data-filled=${index < value}></i>`)
      : html`<i data-filled style="flex:0 0 ${filled * 100}%"></i>`;
  return html`<div
    class="meter"
    data-style=${style}
    data-tone=${hurt > 0.6 ? 'bad' : hurt > 0.3 || style === 'clock' ? 'mixed' : 'good'}
  >
    <p>
      <span>${label} <b>${value}</b>/${max}</span> <span class="caption">${caption}</span>
    </p>
    <div class="track">${track}</div>
  </div>`;
}

export const counters = (all: readonly Counter[]): TemplateResult[] =>
  all
    .filter(({ style, value }) => style === 'tokens' || value !== 0)
    .map(
      ({ label, value }) =>
        html`<span class="badge" data-tone=${value > 0 ? 'good' : 'neutral'}>${label} <b>${value}</b></span>`,
    );

/** `holder` is the name that `!untag` takes. */
export const tags = (holder: string, all: readonly Tag[], send: (command: string) => unknown): TemplateResult[] =>
  all.map(
    ({ id, label, tone, note }) =>
      html`<span class="badge tag" title=${note ? `${label} (${note})` : label} data-tone=${tone}>
        <span>${label}${note ? html` <small>${note}</small>` : ''}</span>
        <button
          aria-label="Take ${label} off ${holder}"
          title="Take it off"
          @click=${() => send(`untag ${quote(holder)} ${quote(id)}`)}
        >
          ×
        </button>
      </span>`,
  );
