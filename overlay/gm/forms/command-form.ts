import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withExtras } from '../../../shared/controls/keys.ts';
import { commandOf, type FormValues } from '../../../shared/engine/form-command.ts';
import { signed } from '../../../shared/engine/phrasing.ts';
import type { CommandReply } from '../../../shared/protocol.ts';
import type { Form, Item } from '../../../shared/views/form.ts';
import { discardButton, type Draft, type DraftName } from '../../common/draft.ts';
import { fieldControls, isComplete } from '../../common/fields.ts';
import { control, faultLine, field, submitOnEnter, submitting } from '../../common/inputs.ts';
import { TableElement } from '../shell/element.ts';
import type { Hand } from '../shell/hand.ts';
import { Checker } from './checker.ts';

const DO_IT = 'Do it';
/** No command has a field of this name. */
const FACES = 'real dice';
const FACES_INPUT = { type: 'text', maxLength: 80 } as const;

/** A form that asks whom it is about starts with the picked character. */
function startingValues({ fields: [first] }: Form, name: string | undefined): FormValues {
  const offered = first?.input.type === 'choice' && first.input.choices.some(({ value }) => value === name);
  return offered && !first.optional ? { [first.name]: name } : {};
}

export function openForm(hand: Hand, form: Form, verb: string = DO_IT): void {
  const { table } = hand.connection.sections;
  const picked = table?.characters.find(({ id }) => id === table.picked);
  const isMove = table?.moves.includes(form);
  const values = startingValues(form, picked?.name);
  const about = isMove || Object.keys(values).length > 0 ? picked?.id : undefined;
  hand.open({
    title: picked && isMove ? `${picked.name}: ${form.title}` : form.title,
    body: html`<tc-command-form .verb=${verb} .form=${form} .about=${[about]} .values=${values}></tc-command-form>`,
  });
}

/** What names the item is fixed, since another name would make a second one. */
export function openItem(hand: Hand, form: Form, { name, characterId, values }: Item): void {
  const naming = form.fields.filter(({ style }) => style === 'positional');
  const rest = {
    ...form,
    prefix: commandOf({ ...form, fields: naming }, values),
    fields: form.fields.filter((each) => !naming.includes(each)),
  };
  hand.open({
    title: name,
    body: html`<tc-command-form
      verb="Save"
      .form=${rest}
      .about=${[characterId, name]}
      .values=${values}
    ></tc-command-form>`,
  });
}

/** Any command, as a form that is checked as one types. */
@customElement('tc-command-form')
export class CommandForm extends TableElement {
  @property({ attribute: false }) form!: Form;
  /** Whom or what it was opened for, since each has a draft of their own. */
  @property({ attribute: false }) about: DraftName = [];
  /** What it starts with. */
  @property({ attribute: false }) values: FormValues = {};
  @property() verb = DO_IT;

  private readonly checker = new Checker(this, (text) => this.desk.check(text));

  private async submit(draft: Draft<FormValues>, command: string): Promise<void> {
    const { desk, hand } = this;
    const { dialog } = hand;
    const send = (): Promise<CommandReply> =>
      this.form.rolls ? hand.withExtras((extras) => desk.command(withExtras(command, extras))) : desk.command(command);
    if ((await draft.send(send)) && hand.dialog === dialog) hand.close();
  }

  /** What is left from last time is selected, so that typing replaces it. */
  protected override firstUpdated(): void {
    const controls = [...this.querySelectorAll<HTMLElement>('input, select')];
    const [first] = this.form.fields;
    const start = controls[first && this.values[first.name] ? 1 : 0] ?? controls[0] ?? this.querySelector('button');
    start?.focus();
    if (start instanceof HTMLInputElement) start.select();
  }

  protected override render(): unknown {
    const { form, hand } = this;
    const draft = this.draft(['command', form.name, ...this.about], this.values);
    const faces = form.rolls && hand.realDice ? draft.bind(FACES) : undefined;
    const command = withExtras(commandOf(form, draft.values), { faces: faces?.value.trim() });
    this.checker.watch(isComplete(form.fields, draft.values) ? command : undefined);
    const realDice = faces && control({ ...faces, input: FACES_INPUT, required: true, placeholder: 'Such as 4 5' });
    const roll = [hand.secret ? 'Roll in secret' : 'Roll', hand.modifier !== 0 && `with ${signed(hand.modifier)}`];
    return html`<form class="stack" @submit=${submitting(() => this.submit(draft, command))} @keydown=${submitOnEnter}>
      <p class="hint">${form.help}</p>
      <div class="fields">
        ${fieldControls(form.fields, draft.values, (values) => draft.edit(values))}
        ${realDice ? field('Real dice', realDice) : ''}
      </div>
      ${faultLine(draft.fault ?? this.checker.fault)}
      <div class="row">
        <button class="primary">${form.rolls ? roll.filter(Boolean).join(' ') : this.verb}</button>
        ${discardButton(draft, 'Start over')}
      </div>
      <p><code class="hint">!${command}</code></p>
    </form>`;
  }
}
