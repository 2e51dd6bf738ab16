import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { checkbox } from '../common/inputs.ts';
import { LightElement } from '../common/light-element.ts';
import { guardPresses } from '../common/press-guard.ts';
import './ask.ts';
import type { Question } from './ask.ts';
import { renderCharacter } from './character.ts';
import { takeKey } from './key.ts';
import { renderLastRoll } from './last-roll.ts';
import { Line, type PhoneView } from './line.ts';
import { renderMoves, type Taps } from './moves.ts';
import './prompt.ts';
import { renderSheet } from './sheet.ts';

// Opening another link in this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());
guardPresses();

@customElement('tc-phone')
export class Phone extends LightElement {
  @state() private question?: Question;
  @state() private prefersRealDice = false;
  private readonly line = new Line(takeKey(), () => this.requestUpdate());
  private seenPrompts: number[] = [];

  private readonly taps: Taps = {
    press: ({ label, help, command, dice }) => {
      if (dice && this.realDice) this.question = { title: label, help, prefix: command, fields: [], rolls: true, dice };
      else void this.line.send(command, dice !== undefined);
    },
    open: (form) => {
      // A form with no ready button does not say its dice, but a game's moves share theirs.
      const buttons = [form, ...(this.line.view?.moves ?? [])].flatMap((move) => move.buttons);
      const dice = form.rolls && this.realDice ? buttons.find((button) => button.dice)?.dice : undefined;
      this.question = { ...form, dice: dice ?? [] };
    },
  };

  private get realDice(): boolean {
    return this.prefersRealDice && this.line.view?.physicalDice === true;
  }

  protected override willUpdate(): void {
    if (!this.line.view) this.question = undefined;
  }

  protected override updated(): void {
    const { view } = this.line;
    document.title = view ? `${view.character.name} · Tablecue` : 'Tablecue';
    if (view) document.documentElement.dataset.theme = view.game;
    const prompts = view?.prompts.map(({ id }) => id) ?? [];
    if (prompts.some((id) => !this.seenPrompts.includes(id))) scrollTo(0, 0);
    this.seenPrompts = prompts;
  }

  private renderTable(view: PhoneView): TemplateResult {
    const idle = this.line.busy || this.line.lost;
    return html`<main style="--character: ${view.character.color}">
      <fieldset class="prompts" ?hidden=${view.prompts.length === 0} ?disabled=${idle} aria-live="polite">
        ${repeat(
          view.prompts,
          ({ id }) => id,
          (prompt) =>
            html`<tc-prompt
              .prompt=${prompt}
              .own=${prompt.characterId === view.character.id}
              .taps=${this.taps}
            ></tc-prompt>`,
        )}
      </fieldset>
      ${renderCharacter(view.character)} ${renderLastRoll(view.rolls[0])}
      ${view.physicalDice ? checkbox('I roll real dice', this.prefersRealDice, (on) => (this.prefersRealDice = on)) : nothing}
      <fieldset ?disabled=${idle}>${renderMoves(view.moves, this.taps)}</fieldset>
      ${renderSheet(view)}
    </main>`;
  }

  protected override render(): TemplateResult {
    const { view, closed, lost, notice, connected } = this.line;
    return html`${lost ? html`<p class="lost" role="alert">Lost the GM's computer. Trying again…</p>` : nothing}
      ${
        view
          ? this.renderTable(view)
          : html`<main class="empty">
              <h1>Tablecue</h1>
              <p role="status">${closed ?? 'Joining the table…'}</p>
            </main>`
      }
      <footer>
        <p class="notice" role="status" ?data-shown=${notice !== undefined} data-tone=${notice?.tone ?? 'neutral'}>
          ${notice?.message}
        </p>
        ${
          view || connected
            ? html`<p class="safety">
                <button aria-describedby="safety" @click=${() => this.line.pressSafety()}>Safety</button>
                <span id="safety">Uncomfortable? This tells only the GM, without your name.</span>
              </p>`
            : nothing
        }
      </footer>
      ${this.question ? keyed(this.question, html`<tc-ask .question=${this.question} .line=${this.line} @close=${() => (this.question = undefined)}></tc-ask>`) : nothing}`;
  }
}
