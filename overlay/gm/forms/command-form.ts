import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withExtras } from '../../../shared/controls/keys.ts';
import { commandOf, type FormValues } from '../../../shared/engine/form-command.ts';
import type { Form, Item } from '../../../shared/views/form.ts';
import { fieldControls, isComplete } from '../../common/fields.ts';
import { faultLine, field, submitOnEnter, submitting, textControl } from '../../common/inputs.ts';
import { TableElement } from '../shell/element.ts';
import type { Hand } from '../shell/hand.ts';
import { Checker } from './checker.ts';

const DO_IT = 'Do it';

/** A form that asks whom it is about starts with the picked character. */
function startingValues({ fields: [first] }: Form, name: string | undefined): FormValues {
  const offered = first?.input.type === 'choice' && first.input.choices.some(({ value }) => value === name);
  return offered && !first.optional ? { [first.name]: name } : {};
}

export function openForm(hand: Hand, form: Form, verb: string = DO_IT): void {
  const { table } = hand.connection.sections;
  const name = table?.characters.find(({ id }) => id === table.picked)?.name;
  hand.open({
    title: name && table?.moves.includes(form) ? `${name}: ${form.title}` : form.title,
    body: html`<tc-command-form .verb=${verb} .form=${form} .values=${startingValues(form, name)}></tc-command-form>`,
  });
}

/** What names the item is fixed, since another name would make a second one. */
export function openItem(hand: Hand, form: Form, { name, values }: Item): void {
  const naming = form.fields.filter(({ style }) => style === 'positional');
  const rest = {
    ...form,
    prefix: commandOf({ ...form, fields: naming }, values),
    fields: form.fields.filter((each) => !naming.includes(each)),
  };
  hand.open({
    title: name,
    body: html`<tc-command-form verb="Save" .form=${rest} .values=${values}></tc-command-form>`,
  });
}

/** Any command, as a form that is checked as one types. */
@customElement('tc-command-form')
export class CommandForm extends TableElement {
  @property({ attribute: false }) form!: Form;
  @property({ attribute: false }) values: FormValues = {};
  @property() verb = DO_IT;
  @state() private faces = '';

  private readonly checker = new Checker(this, (text) => this.desk.check(text));
  private sending = false;

  private get command(): string {
    return withExtras(commandOf(this.form, this.values), { faces: this.faces.trim() });
  }

  private async submit(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    const { command, desk, hand } = this;
    const reply = await (this.form.rolls
      ? hand.withExtras((extras) => desk.command(withExtras(command, extras)))
      : desk.command(command));
    this.sending = false;
    if (reply.ok) hand.close();
    else this.checker.show(reply);
  }

  protected override firstUpdated(): void {
    const controls = [...this.querySelectorAll<HTMLInputElement>('input, select')];
    (controls.find(({ value }) => value === '') ?? controls[0] ?? this.querySelector('button'))?.focus();
  }

  protected override render(): unknown {
    const { form, values, hand } = this;
    this.checker.watch(isComplete(form.fields, values) ? this.command : undefined);
    const realDice = textControl(this.faces, 80, (faces) => (this.faces = faces), 'Their faces');
    return html`<form class="stack" @submit=${submitting(() => this.submit())} @keydown=${submitOnEnter}>
      <p class="hint">${form.help}</p>
      <div class="fields">
        ${fieldControls(form.fields, values, (changed) => (this.values = changed))}
        ${form.rolls && hand.realDice ? field('Real dice', realDice) : ''}
      </div>
      ${faultLine(this.checker.fault)}
      <div class="row">
        <button class="primary">${form.rolls ? (hand.secret ? 'Roll in secret' : 'Roll') : this.verb}</button>
        <code class="hint">!${this.command}</code>
      </div>
    </form>`;
  }
}
