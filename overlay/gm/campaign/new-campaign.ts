import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LIMITS } from '../../../shared/engine/limits.ts';
import { quote } from '../../../shared/engine/words.ts';
import { control, field, submitting, textControl } from '../../common/inputs.ts';
import { TableElement } from '../shell/element.ts';

/** Starts an empty campaign, and fires `created`. */
@customElement('tc-new-campaign')
export class NewCampaign extends TableElement {
  @state() private name = '';
  @state() private game?: string;

  private async create(game: string): Promise<void> {
    const { ok } = await this.desk.command(`campaign new ${quote(this.name)} ${game}`);
    if (!ok) return;
    this.name = '';
    this.dispatchEvent(new Event('created'));
  }

  protected override render(): unknown {
    const game = this.game ?? this.table.game;
    const choices = this.table.games.map(({ id, title }) => ({ value: id, label: title }));
    return html`<form class="row inline" @submit=${submitting(() => this.create(game))}>
      ${field(
        'New campaign',
        textControl(this.name, LIMITS.nameLength, (name) => (this.name = name), 'Its name'),
      )}
      ${field('Game', control({ input: { type: 'choice', choices }, value: game, required: true, change: (id) => (this.game = id) }))}
      <button ?disabled=${this.name.trim() === ''}>Create</button>
    </form>`;
  }
}
