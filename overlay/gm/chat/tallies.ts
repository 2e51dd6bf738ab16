import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CountdownView } from '../../../shared/protocol/chat.ts';

/** A label and a count, over a bar that shows its share. */
export const bar = (label: string, count: number, total: number): TemplateResult =>
  html`<span class="chat-bar" style="--share:${total === 0 ? 0 : (100 * count) / total}%">
    <span>${label}</span> <b>${count}</b>
  </span>`;

/** Until chat stops being counted, so the GM never decides while viewers still see time left. */
export const timeLeft = ({ closesAt, paused }: CountdownView, now: number): unknown =>
  paused ? 'Paused' : html`<tc-seconds-left ms=${closesAt - now}></tc-seconds-left>`;

/** Counts down on this computer's clock, which need not agree with the server's. */
@customElement('tc-seconds-left')
export class SecondsLeft extends LitElement {
  @property({ type: Number }) ms = 0;
  private endsAt = 0;
  private ticking?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.ticking = window.setInterval(() => this.requestUpdate(), 500);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.ticking);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('ms')) this.endsAt = performance.now() + this.ms;
  }

  protected override render(): string {
    return `${Math.max(0, Math.ceil((this.endsAt - performance.now()) / 1000))} s`;
  }
}
