import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withExtras } from '../../shared/controls/keys.ts';
import { commandOf, type FormValues } from '../../shared/engine/form-command.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { signed } from '../../shared/engine/phrasing.ts';
import type { Form } from '../../shared/views/form.ts';
import { fieldControls } from '../common/fields.ts';
import { submitting } from '../common/inputs.ts';
import { LightElement } from '../common/light-element.ts';
import type { Line } from './line.ts';

/** What is still to be filled in before a command can go: a form's fields, real dice, or both. */
export interface Question extends Pick<Form, 'title' | 'prefix' | 'fields' | 'rolls'> {
  help?: string;
  /** The sides of the real dice to ask for. */
  dice: readonly number[];
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step);

function renderPad(
  legend: string,
  numbers: readonly number[],
  picked: number | undefined,
  pick: (number: number) => void,
): TemplateResult {
  const isSigned = numbers.some((number) => number < 0);
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="pad" style="--columns: ${numbers.length > 7 ? 5 : numbers.length}">
      ${numbers.map(
        (number) =>
          html`<label>
            <input type="radio" name=${legend} ?checked=${number === picked} required @change=${() => pick(number)} />
            <span>${isSigned && number !== 0 ? signed(number) : number}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** Fires `close` when it is done with. */
@customElement('tc-ask')
export class Ask extends LightElement {
  @property({ attribute: false }) question!: Question;
  @property({ attribute: false, hasChanged: () => true }) line!: Line;
  @state() private values: FormValues = {};
  @state() private faces: number[] = [];
  @state() private modifier = 0;
  @state() private refused = false;

  protected override firstUpdated(): void {
    this.querySelector('dialog')?.showModal();
  }

  private close(): void {
    this.querySelector('dialog')?.close();
  }

  /** A refused form stays open, so that nothing typed is lost. */
  private async send(): Promise<void> {
    const { question, modifier } = this;
    const command = withExtras(commandOf(question, this.values), { modifier, faces: this.faces.join(' ') });
    this.refused = !(await this.line.send(command, question.rolls));
    if (!this.refused) this.close();
  }

  protected override render(): TemplateResult {
    const { title, help, fields, dice, rolls } = this.question;
    const { busy, lost, notice } = this.line;
    const fault = lost ? 'The server is not there right now.' : this.refused && !busy && notice?.message;
    const modifiers = range(-LIMITS.playerModifier, LIMITS.playerModifier);
    return html`<dialog aria-labelledby="ask" @close=${() => this.dispatchEvent(new Event('close'))}>
      <form @submit=${submitting(() => this.send())}>
        <h2 id="ask">${title}</h2>
        ${help ? html`<p class="muted">${help}</p>` : nothing}
        ${fieldControls(fields, this.values, (values) => (this.values = values))}
        ${dice.map((sides, index) =>
          renderPad(
            dice.length > 1 ? `Die ${index + 1}` : 'Your die',
            range(1, sides),
            this.faces[index],
            (face) => (this.faces[index] = face),
          ),
        )}
        ${rolls ? renderPad('Modifier', modifiers, this.modifier, (modifier) => (this.modifier = modifier)) : nothing}
        ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
        <div class="buttons">
          <button type="button" @click=${this.close}>Close</button>
          <button class="primary" ?disabled=${busy || lost}>
            ${busy ? notice?.message : rolls ? 'Roll' : 'Do it'}
          </button>
        </div>
      </form>
    </dialog>`;
  }
}
