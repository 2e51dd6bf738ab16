import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { quote } from '../../../shared/engine/words.ts';
import { MACRO_LIMITS, PICKED, type Macro } from '../../../shared/views/keys.ts';
import { faultLine, field, submitting, textControl, valueIn } from '../../common/inputs.ts';
import { Checker } from '../forms/checker.ts';
import '../forms/confirm.ts';
import { KeyEditor } from './key-bindings.ts';

type Draft = Omit<Macro, 'id'> & { id?: string };

/** Named runs of commands, with a key each. */
@customElement('tc-macros')
export class Macros extends KeyEditor {
  @state() private draft?: Draft;
  private readonly checker = new Checker<{ warning?: string }>(this, (draft) =>
    this.desk.call('POST', '/api/v1/macros/check', JSON.parse(draft)),
  );

  private async edit(draft: Draft): Promise<void> {
    this.draft = draft;
    await this.updateComplete;
    this.querySelector<HTMLElement>('form input')?.focus();
  }

  private async save(draft: Draft): Promise<void> {
    if (await this.change('POST', '/api/v1/macros', draft)) this.draft = undefined;
  }

  /** The desk's own buttons, so that a macro needs no typed command. */
  private steps(draft: Draft): TemplateResult {
    const name = this.picked && quote(this.picked.name);
    const forms = [...this.table.moves, ...this.table.commands].filter(
      (form) => !/^(?:undo|redo|rehearsal|campaign)/.test(form.name),
    );
    const add = (event: Event): void => {
      const select = event.target as HTMLSelectElement;
      const command = name ? select.value.replaceAll(name, PICKED) : select.value;
      this.draft = { ...draft, commands: [...draft.commands.filter(Boolean), command] };
      select.value = '';
    };
    return html`<select @change=${add}>
      <option value="">Choose…</option>
      ${forms.flatMap(({ title, buttons }) =>
        buttons.map(
          ({ label, command }) =>
            html`<option value=${command}>${label === title ? title : `${title}: ${label}`}</option>`,
        ),
      )}
    </select>`;
  }

  private editor(draft: Draft): TemplateResult {
    const { reply, fault } = this.checker;
    const lines = html`<textarea
      rows="5"
      spellcheck="false"
      .value=${live(draft.commands.join('\n'))}
      @input=${(event: Event) => (this.draft = { ...draft, commands: valueIn(event).split('\n') })}
    ></textarea>`;
    return html`<form class="stack" aria-label="Macro" @submit=${submitting(() => this.save(draft))}>
      <div class="fields">
        ${field(
          'Name',
          textControl(draft.name, MACRO_LIMITS.nameLength, (name) => (this.draft = { ...draft, name })),
        )}
        ${field('Add a step', this.steps(draft))}
      </div>
      ${field('Commands, one on each line', lines, `${PICKED} stands for whoever is picked when it runs.`)}
      ${faultLine(fault ?? (reply?.ok && reply.warning ? `Right now it would be refused. ${reply.warning}` : undefined))}
      <div class="row">
        <button class="primary">Save macro</button>
        <button type="button" class="quiet" @click=${() => (this.draft = undefined)}>Cancel</button>
      </div>
    </form>`;
  }

  private row(macro: Macro): TemplateResult {
    const { id, name, commands } = macro;
    return html`<li>
      <div>
        <b>${name}</b> <code>!press ${id}</code>
        <p class="hint">${commands.join(' · ')}</p>
      </div>
      ${this.keyButton({ id, label: name, key: this.hand.keyOf(id) })}
      <button class="quiet" aria-label="Edit ${name}" @click=${() => this.edit(macro)}>Edit</button>
      <tc-confirm
        label="Delete"
        subject=${name}
        @confirmed=${() => this.change('DELETE', '/api/v1/macros', { id })}
      ></tc-confirm>
    </li>`;
  }

  protected override render(): unknown {
    const { draft } = this;
    const { macros } = this.keys;
    this.checker.watch(draft?.name && draft.commands.some(Boolean) ? JSON.stringify(draft) : undefined);
    return html`<section class="card stack">
      <div class="row spread">
        <h3>Macros</h3>
        ${draft ? '' : html`<button @click=${() => this.edit({ name: '', commands: [] })}>New macro</button>`}
      </div>
      <p class="hint">A few commands behind one key, and one undo. Each gets a button on the live desk.</p>
      ${
        macros.length > 0
          ? html`<ul class="plain entries">
              ${repeat(
                macros,
                ({ id }) => id,
                (macro) => this.row(macro),
              )}
            </ul>`
          : ''
      }
      ${draft ? this.editor(draft) : ''}
    </section>`;
  }
}
