import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LIMITS } from '../../../shared/engine/limits.ts';
import { DeskElement } from '../desk.ts';

/** An episode or a moment in a list, which can be renamed and, after a second click, deleted. */
@customElement('tc-editable-row')
export class EditableRow extends DeskElement {
  @property() heading = '';
  /** Where to `PUT` the new text, as `field`, and what to `DELETE`. */
  @property() path = '';
  @property() field: 'title' | 'label' = 'label';
  @property() text = '';
  @property() warning = '';
  @property({ attribute: false }) details: unknown;
  @state() private mode: 'shown' | 'renaming' | 'deleting' = 'shown';

  private async enter(mode: EditableRow['mode']): Promise<void> {
    this.mode = mode;
    await this.updateComplete;
    this.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  private async send(method: 'PUT' | 'DELETE', body?: object): Promise<void> {
    const reply = await this.desk.call(method, this.path, body);
    if (reply.ok) await this.enter('shown');
    else this.desk.tell(reply.error.message, 'bad');
  }

  private rename(event: SubmitEvent): void {
    event.preventDefault();
    void this.send('PUT', { [this.field]: this.querySelector('input')?.value });
  }

  protected override render(): TemplateResult {
    const go = (mode: EditableRow['mode']) => (): void => void this.enter(mode);
    if (this.mode === 'renaming') {
      return html`<form class="row" @submit=${this.rename}>
        <input
          data-first
          aria-label="New ${this.field}"
          maxlength=${LIMITS.labelLength}
          ?required=${this.field === 'label'}
          .value=${this.text}
        />
        <button class="primary">Save</button>
        <button type="button" class="quiet" @click=${go('shown')}>Cancel</button>
      </form>`;
    }
    return html`<div class="row spread">
        <b>${this.heading}</b>
        ${
          this.mode === 'deleting'
            ? html`<span class="row">
                <button class="danger" @click=${() => void this.send('DELETE')}>Delete for good</button>
                <button data-first class="quiet" @click=${go('shown')}>Keep</button>
              </span>`
            : html`<span class="tools">
                <button data-first class="quiet" aria-label="Rename ${this.heading}" @click=${go('renaming')}>
                  Rename
                </button>
                <button class="quiet" aria-label="Delete ${this.heading}" @click=${go('deleting')}>Delete</button>
              </span>`
        }
      </div>
      ${this.mode === 'deleting' && this.warning ? html`<p class="error">${this.warning}</p>` : nothing} ${this.details}`;
  }
}
