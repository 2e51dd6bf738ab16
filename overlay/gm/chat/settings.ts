import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { COOLDOWN_SECONDS, OPEN_SECONDS } from '../../../shared/controls/chat.ts';
import { readInteger } from '../../../shared/engine/words.ts';
import type { ChatSettings, ChatStatus, ChatWord, FlavorLines } from '../../../shared/views/chat.ts';
import { checkbox, control, field, valueIn } from '../../common/inputs.ts';
import { savedField } from '../forms/saved-field.ts';
import { ChatElement } from './chat-element.ts';

const WHO_ROLLS: readonly [ChatSettings['flavor'], string][] = [
  ['everyone', 'Everyone'],
  ['subscribers', 'Subscribers and moderators'],
  ['off', 'Nobody'],
];

type Seconds = 'cooldownSeconds' | 'crowdSeconds' | 'voteSeconds';

/** How chat's commands are spelled, and what viewers may do. Each field is saved as it is left. */
@customElement('tc-chat-settings')
export class ChatSettingsCard extends ChatElement {
  private async save(path: string, body: object): Promise<void> {
    const isSaved = await this.send('PUT', path, body);
    this.desk.tell(isSaved ? 'Saved.' : this.problem, isSaved ? 'good' : 'bad');
  }

  private change(part: Partial<ChatSettings>): void {
    void this.save('chat/settings', part);
  }

  private seconds(
    label: string,
    settings: ChatSettings,
    key: Seconds,
    range: { min: number; max: number },
  ): TemplateResult {
    return savedField(this.desk, {
      name: ['chat', key],
      label,
      value: String(settings[key]),
      save: (typed) => this.desk.call('PUT', '/api/v1/chat/settings', { [key]: readInteger(typed.trim()) ?? typed }),
      draw: (bound) => field(label, control({ ...bound, input: { type: 'number', ...range } })),
    });
  }

  private wordRow({ prefix, off, aliases }: ChatSettings, { word, help }: ChatWord): TemplateResult {
    const [own, others] = [true, false].map((mine) =>
      Object.entries(aliases).filter(([, to]) => (to === word) === mine),
    );
    const rename = (event: Event): void => {
      const typed =
        valueIn(event)
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
      this.change({
        aliases: Object.fromEntries([...(others ?? []), ...typed.map((alias) => [alias, word] as const)]),
      });
    };
    const toggle = (on: boolean): void =>
      this.change({ off: on ? off.filter((each) => each !== word) : [...off, word] });
    return html`<div class="chat-word" title=${help}>
      ${checkbox(html`<code>${prefix}${word}</code>`, !off.includes(word), toggle)}
      <input
        aria-label="Other words for ${word}"
        placeholder="Other words"
        autocomplete="off"
        spellcheck="false"
        .value=${own?.map(([alias]) => alias).join(', ') ?? ''}
        @change=${rename}
      />
    </div>`;
  }

  private flavorField({ outcome, verdict, lines, edited }: FlavorLines): TemplateResult {
    const save = (next: string[] | null): Promise<void> => this.save('chat/flavor', { outcome, lines: next });
    return html`<div class="stack">
      ${field(
        verdict,
        html`<textarea
          rows="6"
          .value=${lines.join('\n')}
          @change=${(event: Event) => save(valueIn(event).split('\n'))}
        ></textarea>`,
      )}
      <div class="row" ?hidden=${!edited}>
        <button class="quiet" @click=${() => save(null)}>Bring back the usual lines for ${verdict}</button>
      </div>
    </div>`;
  }

  protected draw({ settings, words, flavorLines }: ChatStatus): unknown {
    const rows = (forViewers: boolean): TemplateResult =>
      html`<div class="chat-words">
        ${words.filter((word) => word.forViewers === forViewers).map((word) => this.wordRow(settings, word))}
      </div>`;
    return html`<section class="card stack">
      <h3>Viewers and commands</h3>
      <div class="fields">
        ${field(
          'Who may roll for show',
          html`<select @change=${(event: Event) => this.change({ flavor: valueIn(event) as ChatSettings['flavor'] })}>
            ${WHO_ROLLS.map(
              ([value, label]) =>
                html`<option value=${value} .selected=${live(value === settings.flavor)}>${label}</option>`,
            )}
          </select>`,
        )}
        ${this.seconds('Seconds of cooldown', settings, 'cooldownSeconds', COOLDOWN_SECONDS)}
        ${this.seconds('Seconds for a crowd roll', settings, 'crowdSeconds', OPEN_SECONDS)}
        ${this.seconds('Seconds for a vote', settings, 'voteSeconds', OPEN_SECONDS)}
        ${field(
          'Commands begin with',
          html`<input
            autocomplete="off"
            spellcheck="false"
            .value=${settings.prefix}
            @change=${(event: Event) => this.change({ prefix: valueIn(event).trim().toLowerCase() })}
          />`,
        )}
      </div>
      ${this.problemLine()}
      <details>
        <summary>Switch off or rename a command</summary>
        <div class="stack">
          <p class="hint">
            If another bot owns a word, untick it. Any other words that you give the command still work. This panel
            always knows every command.
          </p>
          <h4>For everyone</h4>
          ${rows(true)}
          <h4>For the cast and moderators</h4>
          ${rows(false)}
        </div>
      </details>
      <details>
        <summary>Flavor text for viewers’ rolls</summary>
        <div class="stack">
          <p class="hint">One line each. They are used in turn, in every campaign of this game.</p>
          <div class="chat-flavor">${flavorLines.map((lines) => this.flavorField(lines))}</div>
        </div>
      </details>
    </section>`;
  }
}
