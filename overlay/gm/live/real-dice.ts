import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { RollExtras } from '../../../shared/controls/keys.ts';
import type { CommandReply } from '../../../shared/protocol.ts';
import { mayRepeat } from '../../common/press-guard.ts';
import { TableElement } from '../shell/element.ts';
import type { Hand } from '../shell/hand.ts';

interface Roll {
  title: string;
  dice: readonly number[];
  /** Whose it is; the picked character's when missing. */
  who?: string;
}

/** Rolls with the hand's extras. With real dice on, it first asks what they show. */
export function roll(
  hand: Hand,
  { title, dice, who }: Roll,
  send: (extras: RollExtras) => Promise<CommandReply>,
): void {
  const done = (faces?: string): void => void hand.withExtras((extras) => send({ ...extras, faces }));
  if (!hand.realDice) return done();
  hand.open({ title, body: html`<tc-real-dice .dice=${dice} .who=${who} .done=${done}></tc-real-dice>` });
}

/** Takes the faces of real dice: one key for a d6, two for a d20, or a click each. */
@customElement('tc-real-dice')
export class RealDice extends TableElement {
  @property({ attribute: false }) dice: readonly number[] = [];
  @property({ attribute: false }) done!: (faces: string) => void;
  @property({ attribute: false }) who?: string;
  @state() private faces: number[] = [];
  @state() private typed = '';
  @state() private fault = '';

  private get sides(): number {
    return this.dice[this.faces.length] ?? 0;
  }

  private take(face: number): void {
    this.typed = '';
    this.fault = face >= 1 && face <= this.sides ? '' : `That die shows 1 to ${this.sides}, not ${face}.`;
    if (this.fault) return;
    this.faces = [...this.faces, face];
    if (this.faces.length < this.dice.length) return;
    this.hand.close();
    this.done(this.faces.join(' '));
  }

  private onKey(event: KeyboardEvent): void {
    const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
    if (digit !== undefined) {
      this.typed += digit;
      if (this.typed.length === String(this.sides).length) this.take(Number(this.typed));
    } else if (event.key === 'Enter' && this.typed) this.take(Number(this.typed));
    else if (event.key === 'Backspace' && this.typed) this.typed = '';
    else if (event.key === 'Backspace') this.faces = this.faces.slice(0, -1);
    else return;
    event.preventDefault();
    // Doubles are typed quickly. Once the last face is in, the same key is a hotkey again.
    if (this.faces.length < this.dice.length) mayRepeat(event);
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('.real-dice')?.focus();
  }

  protected override render(): unknown {
    const { dice, faces, sides } = this;
    const how = sides > 9 ? 'Type the face as two digits, such as 07, or click it.' : 'Type or click each face.';
    return html`<div class="real-dice stack" role="group" aria-label="Real dice" tabindex="-1" @keydown=${this.onKey}>
      <p><b>${this.who ?? this.picked?.name} rolls.</b> <span class="hint">${how}</span></p>
      <div class="row" role="status">
        ${dice.map(
          (_, index) =>
            html`<span class="die" ?data-next=${index === faces.length}
              >${faces[index] ?? (index === faces.length ? this.typed : '')}</span
            >`,
        )}
      </div>
      <div class="faces">
        ${Array.from({ length: sides }, (_, index) => html`<button @click=${() => this.take(index + 1)}>${index + 1}</button>`)}
      </div>
      <p class="error fault" role="status">${this.fault}</p>
    </div>`;
  }
}
