import { html, nothing, type TemplateResult } from 'lit';
import type { Chance } from '../../shared/views/card.ts';
import type { Button, Form } from '../../shared/views/form.ts';

/** What a tap can set off. */
export interface Taps {
  press(button: Button): void;
  open(form: Form): void;
}

function renderOdds(odds: readonly Chance[]): TemplateResult {
  const share = odds.filter(({ tone }) => tone !== 'bad').reduce((sum, { ways, of }) => sum + ways / of, 0);
  return html`<span class="chance">${Math.round(100 * share)}%<span class="unseen"> to succeed</span></span>
    <span class="odds" aria-hidden="true">
      ${odds.filter(({ ways }) => ways > 0).map(({ tone, ways }) => html`<i data-tone=${tone} style="flex: ${ways}"></i>`)}
    </span>`;
}

export const renderButton = (button: Button, taps: Taps): TemplateResult =>
  html`<button class="move" ?disabled=${button.refusal !== undefined} @click=${() => taps.press(button)}>
    <span class="label">${button.label}</span>
    ${button.odds && button.refusal === undefined ? renderOdds(button.odds) : nothing}
  </button>`;

function renderMove(form: Form, taps: Taps): TemplateResult {
  const ready = form.buttons.filter(({ refusal }) => refusal === undefined);
  const adjustable = form.rolls || form.fields.length > 0;
  const refusal = ready.length === 0 ? form.buttons[0]?.refusal : undefined;
  const opener = html`<button class="move" @click=${() => taps.open(form)}>
    <span class="label">${form.title}…</span>
  </button>`;
  return html`<div class="move-group">
    <header>
      <h2>${form.title}</h2>
      ${
        adjustable && form.buttons.length > 0
          ? html`<button class="quiet" aria-label="${form.title} options" @click=${() => taps.open(form)}>
              Options
            </button>`
          : nothing
      }
    </header>
    ${refusal ? html`<p class="muted">${refusal}</p>` : nothing}
    <div class="buttons">${form.buttons.length === 0 ? opener : ready.map((button) => renderButton(button, taps))}</div>
  </div>`;
}

/** Rolls stay in their places, so that a thumb finds them; other deeds show only while they can be done. */
export function renderMoves(forms: readonly Form[], taps: Taps): TemplateResult {
  const possible = ({ rolls, buttons }: Form): boolean => rolls || buttons.some(({ refusal }) => refusal === undefined);
  const others = forms.filter(({ rolls, buttons }) => !rolls && buttons.length === 0);
  return html`<section class="moves" aria-label="Your moves">
    ${forms.filter(possible).map((form) => renderMove(form, taps))}
    ${
      others.length > 0
        ? html`<div class="move-group">
            <header><h2>More</h2></header>
            <div class="buttons">
              ${others.map((form) => html`<button @click=${() => taps.open(form)}>${form.title}…</button>`)}
            </div>
          </div>`
        : nothing
    }
  </section>`;
}
