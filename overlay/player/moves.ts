import { html, nothing, type TemplateResult } from 'lit';
import type { Chance } from '../../shared/views/card.ts';
import type { Button, Form } from '../../shared/views/form.ts';

/** What a tap can set off. */
export interface Taps {
  press(button: Button): void;
  open(form: Form): void;
}

export const isReady = ({ refusal }: Button): boolean => refusal === undefined;

function renderOdds(odds: readonly Chance[]): TemplateResult {
  const share = odds.filter(({ tone }) => tone !== 'bad').reduce((sum, { ways, of }) => sum + ways / of, 0);
  const parts = odds.filter(({ ways }) => ways > 0);
  return html`<span class="chance">${Math.round(100 * share)}%<span class="unseen"> to succeed</span></span>
    <span class="odds" aria-hidden="true">
      ${parts.map(({ tone, ways }) => html`<i data-tone=${tone} style="flex: ${ways}"></i>`)}
    </span>`;
}

export const renderButton = (button: Button, taps: Taps): TemplateResult =>
  html`<button class="move" @click=${() => taps.press(button)}>
    <span>${button.label}</span> ${button.odds ? renderOdds(button.odds) : nothing}
  </button>`;

const renderGroup = (title: string, buttons: readonly TemplateResult[], aside?: TemplateResult): TemplateResult =>
  html`<div class="move-group">
    <header>
      <h2>${title}</h2>
      ${aside}
    </header>
    <div class="buttons">${buttons}</div>
  </div>`;

/** A roll that cannot be made keeps its place and says why, so that the others stay under the thumb. */
function renderRoll(form: Form, taps: Taps): TemplateResult {
  const ready = form.buttons.filter(isReady).map((button) => renderButton(button, taps));
  const options = html`<button class="quiet" aria-label="${form.title} options" @click=${() => taps.open(form)}>
    Options
  </button>`;
  return renderGroup(
    form.title,
    ready.length > 0 ? ready : [html`<p class="muted">${form.buttons[0]?.refusal}</p>`],
    options,
  );
}

/** Rolls come first, then the deeds that can be done right now, then whatever must be typed. */
export function renderMoves(forms: readonly Form[], taps: Taps): TemplateResult {
  const rolls = forms.filter((form) => form.rolls && form.buttons.length > 0);
  const deeds = forms.filter((form) => !form.rolls && form.buttons.some(isReady));
  const typed = forms.filter(({ buttons }) => buttons.length === 0);
  const deedsOf = (group: string): TemplateResult[] =>
    deeds
      .filter((form) => form.group === group)
      .flatMap(({ buttons }) => buttons.filter(isReady))
      .map((button) => html`<button @click=${() => taps.press(button)}>${button.label}</button>`);
  const openers = typed.map((form) => html`<button @click=${() => taps.open(form)}>${form.title}…</button>`);
  return html`<section class="moves" aria-label="Your moves">
    ${rolls.map((form) => renderRoll(form, taps))}
    ${[...new Set(deeds.map(({ group }) => group))].map((group) => renderGroup(group, deedsOf(group)))}
    ${openers.length > 0 ? renderGroup('More', openers) : nothing}
  </section>`;
}
