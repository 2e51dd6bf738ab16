import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { commandOf, type FormValues } from '../../../shared/engine/form-command.ts';
import { quote } from '../../../shared/engine/words.ts';
import { fieldControls, isComplete } from '../../common/fields.ts';
import { checkbox, control, faultLine, field, submitOnEnter, submitting } from '../../common/inputs.ts';
import { Checker } from '../forms/checker.ts';
import { TableElement } from '../shell/element.ts';
import type { Hand } from '../shell/hand.ts';

export const openGroupRoll = (hand: Hand): void =>
  hand.open({ title: 'Group roll', body: html`<tc-group-roll></tc-group-roll>` });

/** Asks several characters for the same move. */
@customElement('tc-group-roll')
export class GroupRoll extends TableElement {
  @state() private move = '';
  @state() private values: FormValues = {};
  @state() private excused: readonly string[] = [];
  private readonly checker = new Checker(this, (text) => this.desk.check(text));

  private async submit(command: string): Promise<void> {
    const reply = await this.desk.command(command);
    if (reply.ok) this.hand.close();
    else this.checker.show(reply);
  }

  protected override firstUpdated(): void {
    this.querySelector('select')?.focus();
  }

  protected override render(): unknown {
    const moves = this.table.moves.filter(({ rolls }) => rolls);
    // One with much to fill in, such as an attack, is seldom asked of everyone.
    const [simplest] = [...moves].sort((one, other) => one.fields.length - other.fields.length);
    const form = moves.find(({ name }) => name === this.move) ?? simplest;
    if (!form) return html`<p>Pick a character first: the moves come from their sheet.</p>`;
    const party = this.table.characters.filter(
      ({ benched, status }) => !benched && status !== 'dead' && status !== 'out',
    );
    const names = party.map(({ name }) => name);
    const asked = names.filter((name) => !this.excused.includes(name));
    const prefix = ['group', ...asked.map(quote), form.name].join(' ');
    const command = commandOf({ ...form, prefix }, this.values);
    this.checker.watch(asked.length > 0 && isComplete(form.fields, this.values) ? command : undefined);
    const choices = moves.map(({ name, title }) => ({ value: name, label: title }));
    const change = (move: string): void => {
      this.move = move;
      this.values = {};
    };
    const ask = (name: string, on: boolean): void => {
      this.excused = on ? this.excused.filter((each) => each !== name) : [...this.excused, name];
    };
    return html`<form class="stack" @submit=${submitting(() => this.submit(command))} @keydown=${submitOnEnter}>
      <p class="hint">Each of them gets a prompt, and rolls from chat, their phone or this panel.</p>
      <div class="fields">
        ${field('Move', control({ input: { type: 'choice', choices }, value: form.name, required: true, change }))}
        ${fieldControls(form.fields, this.values, (values) => (this.values = values))}
      </div>
      <fieldset>
        <legend>Who rolls</legend>
        <div class="row ticks">${names.map((name) => checkbox(name, asked.includes(name), (on) => ask(name, on)))}</div>
      </fieldset>
      ${faultLine(this.checker.fault)}
      <div class="row"><button class="primary" ?disabled=${asked.length === 0}>Ask them</button></div>
    </form>`;
  }
}
