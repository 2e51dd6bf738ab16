import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ChatStatus, RehearsalLine } from '../../../shared/views/chat.ts';
import { field, valueIn } from '../../common/inputs.ts';
import { ChatElement, submitted } from './chat-element.ts';

const ROLES = {
  viewer: 'A viewer',
  subscriber: 'A subscriber',
  moderator: 'A moderator',
  broadcaster: 'The broadcaster',
};

const lineOf = ({ kind, name, text }: RehearsalLine): TemplateResult =>
  html`<p data-kind=${kind}>${name ? html`<b>${name}</b> ` : nothing}${text}</p>`;

/** A chat of its own, for trying everything with no Twitch and nothing at stake. */
@customElement('tc-rehearsal')
export class RehearsalCard extends ChatElement {
  @state() private chosen = '';
  @query('input[name=text]') private line!: HTMLInputElement;

  private speakers(): { value: string; label: string }[] {
    const players = (this.desk.sections.table?.characters ?? []).filter(({ benched }) => !benched);
    return [
      ...players.map(({ id, name }) => ({ value: `player:${id}`, label: `${name}’s player` })),
      ...Object.entries(ROLES).map(([value, label]) => ({ value, label })),
    ];
  }

  private async say(event: SubmitEvent): Promise<void> {
    const valueOf = submitted(event);
    const [who, text] = [valueOf('who'), valueOf('text')];
    const as = who.startsWith('player:')
      ? { characterId: who.slice('player:'.length) }
      : { role: who, name: valueOf('name') || who };
    this.line.value = '';
    if (!(await this.send('POST', 'rehearsal/say', { as, text }))) this.line.value ||= text;
  }

  protected draw({ rehearsal: { lines, simulating }, settings, words }: ChatStatus): unknown {
    const rehearsing = this.desk.sections.table?.rehearsing;
    const speakers = this.speakers();
    const who = speakers.find(({ value }) => value === this.chosen)?.value ?? speakers[0]?.value ?? '';
    return html`<section class="card stack">
      <div class="row spread">
        <h3>Rehearsal</h3>
        <button @click=${() => this.desk.command(`rehearsal ${rehearsing ? 'end' : 'start'}`)}>
          ${rehearsing ? 'End rehearsal' : 'Start rehearsal'}
        </button>
      </div>
      <div class="chat-transcript" role="log" aria-label="Rehearsal chat" tabindex="0">
        <div>
          <p data-kind="note" ?hidden=${lines.length > 0}>
            Type as anyone would in chat. It plays on a scratch copy of the campaign: the overlay shows it, nothing is
            kept, and nothing is said on Twitch.
          </p>
          ${repeat(lines, ({ id }) => id, lineOf)}
        </div>
      </div>
      <form class="stack" @submit=${this.say}>
        <div class="row inline">
          ${field(
            'Speak as',
            html`<select name="who" @change=${(event: Event) => (this.chosen = valueIn(event))}>
              ${speakers.map(
                ({ value, label }) => html`<option value=${value} .selected=${live(value === who)}>${label}</option>`,
              )}
            </select>`,
          )}
          ${
            who.startsWith('player:')
              ? nothing
              : field('Called', html`<input name="name" autocomplete="off" pattern="\\w{1,25}" placeholder=${who} />`)
          }
        </div>
        <div class="row inline">
          ${field(
            'Chat message',
            html`<input
              name="text"
              required
              maxlength="500"
              autocomplete="off"
              spellcheck="false"
              placeholder="${settings.prefix}${words[0]?.word}"
            />`,
          )}
          <button class="primary">Say</button>
        </div>
      </form>
      ${this.problemLine()}
      <div class="row">
        <button aria-pressed=${simulating} @click=${() => this.send('PUT', 'rehearsal/audience', { on: !simulating })}>
          Simulated audience
        </button>
        <button @click=${() => this.send('POST', 'rehearsal/raid')}>Raid</button>
      </div>
    </section>`;
  }
}
