import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Form } from '../../../shared/views/form.ts';
import { openForm } from '../forms/command-form.ts';
import { press } from '../keys/press.ts';
import { TableElement } from '../shell/element.ts';
import { commandButton, isSlip } from './buttons.ts';
import { extrasBar } from './extras.ts';
import { groupBy } from './group-by.ts';
import { avatar } from './standing.ts';

/** Commands that have a better place in the panel than a form on the desk. */
const ELSEWHERE =
  /^(?:add|set|remove|setting|campaign|undo|redo|pick|press|choose|dismiss|secret|unveil|as|group|untag|help|sheet|odds)\b/;

const isScale = ({ fields, buttons }: Form): boolean =>
  buttons.length > 2 && fields.some(({ input }) => input.type === 'number' && input.scale?.length === buttons.length);

/** Every move of the picked character and every command of the GM, each in a place that does not move. */
@customElement('tc-actions')
export class Actions extends TableElement {
  private more(form: Form): TemplateResult | '' {
    if (form.fields.length === 0) return '';
    const name = `${form.title}, with details`;
    return html`<button class="quiet more" aria-label=${name} title=${name} @click=${() => openForm(this.hand, form)}>…</button>`;
  }

  /** A command with several ready-made uses gets a line of its own. */
  private line(form: Form): TemplateResult {
    const explained = isScale(form);
    return html`<div class="line" role="group" aria-label=${form.title}>
      <div class="name" title=${form.help}>${form.title} ${this.more(form)}</div>
      <div class="buttons ${explained ? 'scale' : ''}">
        ${form.buttons.map((button) => commandButton(this.hand, button, { explained }))}
      </div>
    </div>`;
  }

  private single(form: Form): TemplateResult {
    const [button] = form.buttons;
    return button
      ? html`<span class="split">${commandButton(this.hand, { help: form.help, ...button })}${this.more(form)}</span>`
      : html`<button class="command" title=${form.help} @click=${() => openForm(this.hand, form)}>${form.title}…</button>`;
  }

  private group([name, forms]: [string, Form[]]): TemplateResult {
    const hasLine = (form: Form): boolean => form.buttons.length > 1 || (form.rolls && form.buttons.length > 0);
    const singles = forms.filter((form) => !hasLine(form));
    return html`${forms.filter(hasLine).map((form) => this.line(form))}
    ${
      singles.length > 0
        ? html`<div class="line" role="group" aria-label="More: ${name}">
            <div class="name">${forms.some((form) => hasLine(form) && form.title === name) ? '' : name}</div>
            <div class="buttons">${singles.map((form) => this.single(form))}</div>
          </div>`
        : ''
    }`;
  }

  private groups(forms: readonly Form[]): TemplateResult[] {
    return groupBy(forms, ({ group }) => group).map((group) => this.group(group));
  }

  private macros(): TemplateResult {
    return html`<div class="line" role="group" aria-label="Macros">
      <div class="name">Macros</div>
      <div class="buttons">
        ${this.keys.macros.map(
          ({ id, name, commands }) =>
            html`<button class="command" title=${commands.join('\n')} @click=${(event: MouseEvent) => isSlip(event) || press(this.hand, id, this.table.seq)}>
              <span class="label">${name}</span> ${this.keyFor(id)}
            </button>`,
        )}
      </div>
    </div>`;
  }

  protected override render(): unknown {
    const { picked } = this;
    const commands = this.table.commands.filter(({ name }) => !ELSEWHERE.test(name));
    return html`<section class="card actions" aria-label="Moves">
        <div class="row spread">
          <h3 class="row">${picked ? html`${avatar(picked)} ${picked.name}` : 'Pick a character to see their moves'}</h3>
          ${extrasBar(this.hand)}
        </div>
        ${picked ? this.groups(this.table.moves) : ''}
      </section>
      <section class="card actions" aria-label="GM">
        ${this.keys.macros.length > 0 ? this.macros() : ''} ${this.groups(commands)}
      </section>`;
  }
}
