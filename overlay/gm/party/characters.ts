import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { sameLabel } from '../../../shared/engine/state.ts';
import { quote } from '../../../shared/engine/words.ts';
import type { GmCharacter } from '../../../shared/views/audiences.ts';
import { avatar } from '../live/standing.ts';
import { TableElement } from '../shell/element.ts';
import './character-editor.ts';
import { saveCommand, type Sheet } from './draft.ts';
import './party.css';

const NO_EDITS: Sheet = new Map();

/** Unsaved edits outlive a look at another character or another page. */
const drafts = new Map<string, Sheet>();

/** It is below the sheet, which may be long, and in the guide it is folded away. */
function goToPartyFile(): void {
  const part = document.querySelector('tc-party-file');
  part?.closest('details')?.setAttribute('open', '');
  part?.scrollIntoView({ block: 'center' });
  part?.querySelector<HTMLElement>('input:not([hidden])')?.focus();
}

/** The party as a list, beside the sheet of whoever is chosen. */
@customElement('tc-characters')
export class Characters extends TableElement {
  /** By id, or by name for one whom the server has yet to send. With neither, a new character. */
  @state() private chosen?: { id?: string; name?: string };

  private get shown(): GmCharacter | undefined {
    const { characters } = this.table;
    if (!this.chosen) return this.picked ?? characters[0];
    const { id, name = '' } = this.chosen;
    return characters.find((each) => each.id === id || sameLabel(each.name, name));
  }

  private draftName(character: GmCharacter | undefined): string {
    return `${this.table.campaign.id} ${character?.id ?? ''}`;
  }

  private async startNew(): Promise<void> {
    this.chosen = {};
    await this.updateComplete;
    this.querySelector<HTMLElement>('.editor input[type=text]')?.focus();
  }

  private row(character: GmCharacter): TemplateResult {
    const { id, name, player, twitch, benched } = character;
    const unsaved = saveCommand(character, drafts.get(this.draftName(character)) ?? NO_EDITS);
    const note = unsaved ? 'Not saved yet' : benched ? 'Benched' : twitch ? `@${twitch}` : player;
    return html`<li>
      <button class="quiet" aria-pressed=${character === this.shown} @click=${() => (this.chosen = { id })}>
        ${avatar(character)} <span class="who"><b>${name}</b> <small>${note}</small></span>
      </button>
      <label class="check hint">
        <input
          type="checkbox"
          aria-label="${name} is here"
          .checked=${live(!benched)}
          @change=${() => this.desk.command(`set ${quote(name)} benched=${benched ? 'no' : 'yes'}`)}
        />
        Here
      </label>
    </li>`;
  }

  protected override render(): unknown {
    const { shown } = this;
    const draftName = this.draftName(shown);
    const edited = ({ detail }: CustomEvent<Sheet>): void => {
      drafts.set(draftName, detail);
      if (shown) this.chosen = { id: shown.id };
      else this.requestUpdate();
    };
    return html`<section class="card characters">
      <div class="stack">
        <h3>Characters</h3>
        <ul class="plain roster">
          ${this.table.characters.map((character) => this.row(character))}
        </ul>
        <button aria-pressed=${!shown} @click=${this.startNew}>New character</button>
        <button class="quiet" @click=${goToPartyFile}>From a spreadsheet…</button>
        <p class="hint">Untick whoever is absent today: they leave the stream and keep their sheet.</p>
      </div>
      ${keyed(
        draftName,
        html`<tc-character-editor
          .character=${shown}
          .edits=${drafts.get(draftName) ?? NO_EDITS}
          @edited=${edited}
          @saved=${({ detail: name }: CustomEvent<string>) => (this.chosen = shown ? { id: shown.id } : { name })}
        ></tc-character-editor>`,
      )}
    </section>`;
  }
}
