import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { ChatStatus } from '../../../shared/protocol/chat.ts';
import type { Light } from '../../../shared/protocol/desk.ts';
import { DeskElement, type Desk } from '../desk.ts';

export const lightLines = ({ state: color, summary, advice }: Light): TemplateResult =>
  html`<div role="status">
    <span class="light" data-state=${color}>${summary}</span>
    ${advice ? html`<p class="hint">${advice}</p>` : nothing}
  </div>`;

/** A part of the panel that is drawn from chat's status, and shows its own last failure. */
export abstract class ChatElement extends DeskElement {
  @state() protected problem = '';

  protected abstract draw(chat: ChatStatus): unknown;

  protected async send(method: Parameters<Desk['call']>[0], path: string, body?: unknown): Promise<boolean> {
    const reply = await this.desk.call(method, `/api/v1/${path}`, body);
    this.problem = reply.ok ? '' : reply.error.message;
    return reply.ok;
  }

  protected problemLine(): unknown {
    return this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing;
  }

  protected override render(): unknown {
    const { chat } = this.desk.sections;
    return chat ? this.draw(chat) : nothing;
  }
}
