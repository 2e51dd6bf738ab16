import { html, nothing, type TemplateResult } from 'lit';
import type { PlayerView } from '../../shared/engine/views/audiences.ts';
import type { Counter, Meter, Tag } from '../../shared/engine/views/scene.ts';

function renderMeter({ label, value, max, style, caption }: Meter): TemplateResult {
  const track =
    style === 'clock'
      ? Array.from({ length: max }, (_, index) => html`<i ?data-filled=${index < value}></i>`)
      : html`<i><b style="width: ${max > 0 ? Math.min(100, (100 * value) / max) : 0}%"></b></i>`;
  return html`<div class="meter">
    <p>
      <span>${label}</span> <strong>${value}<small> / ${max}</small></strong> <em>${caption}</em>
    </p>
    <div class="track" aria-hidden="true">${track}</div>
  </div>`;
}

const renderCounter = ({ label, value }: Counter): TemplateResult =>
  html`<li class="counter">${label} <strong>${value}</strong></li>`;

const renderTag = ({ label, tone, note }: Tag): TemplateResult =>
  html`<li data-tone=${tone}>${label}${note ? html` <small>${note}</small>` : nothing}</li>`;

export function renderCharacter(character: PlayerView['character']): TemplateResult {
  const { name, portrait, player, pronouns, benched, meters, tags } = character;
  const counters = character.counters.filter(({ style, value }) => style === 'tokens' || value > 0);
  const about = [player, pronouns, benched && 'on the bench'].filter(Boolean).join(' · ');
  return html`<section class="plate character" aria-label="Your character" data-status=${character.status}>
    <header>
      ${portrait ? html`<img src=${portrait} alt="" />` : html`<span class="initial" aria-hidden="true">${Array.from(name)[0]}</span>`}
      <div>
        <h1>${name}</h1>
        <p class="muted">${about}</p>
      </div>
    </header>
    ${meters.map(renderMeter)}
    ${
      counters.length + tags.length > 0
        ? html`<ul class="chips">
            ${counters.map(renderCounter)}${tags.map(renderTag)}
          </ul>`
        : nothing
    }
  </section>`;
}
