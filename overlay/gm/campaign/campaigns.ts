import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LIMITS } from '../../../shared/engine/limits.ts';
import { quote } from '../../../shared/engine/words.ts';
import type { CampaignView } from '../../../shared/views/desk.ts';
import { field, submitting, textControl } from '../../common/inputs.ts';
import { isSlip } from '../forms/clicks.ts';
import { TableElement } from '../shell/element.ts';
import './new-campaign.ts';

/** Creates, renames, switches and archives campaigns. */
@customElement('tc-campaigns')
export class Campaigns extends TableElement {
  @state() private renaming?: { id: number; to: string };

  private async startRenaming({ id, name }: CampaignView): Promise<void> {
    this.renaming = { id, to: name };
    await this.updateComplete;
    this.querySelector<HTMLInputElement>('li input')?.select();
  }

  private renamer({ id, name }: CampaignView, to: string): TemplateResult {
    const rename = async (): Promise<void> => {
      const done = to === name || (await this.desk.command(`campaign rename ${quote(name)} ${quote(to)}`)).ok;
      if (done) this.renaming = undefined;
    };
    return html`<li>
      <form class="row inline" @submit=${submitting(rename)}>
        ${field(
          'New name',
          textControl(to, LIMITS.nameLength, (typed) => (this.renaming = { id, to: typed })),
        )}
        <button class="primary">Rename</button>
        <button type="button" class="quiet" @click=${() => (this.renaming = undefined)}>Cancel</button>
      </form>
    </li>`;
  }

  private row(campaign: CampaignView): TemplateResult {
    const { id, name, game, archived } = campaign;
    if (this.renaming?.id === id) return this.renamer(campaign, this.renaming.to);
    const current = id === this.table.campaign.id;
    const button = (label: string, verb: string, style: string): TemplateResult =>
      html`<button
        class=${style}
        aria-label="${label} ${name}"
        @click=${(event: MouseEvent) => isSlip(event) || this.desk.command(`campaign ${verb} ${quote(name)}`)}
      >
        ${label}
      </button>`;
    return html`<li>
      <div>
        <b>${name}</b>
        <p class="hint">${this.table.games.find((each) => each.id === game)?.title}</p>
      </div>
      ${current || archived ? '' : button('Archive', 'archive', 'quiet')}
      <button class="quiet" aria-label="Rename ${name}" @click=${() => this.startRenaming(campaign)}>Rename</button>
      ${current ? html`<span class="badge" data-tone="good">Playing</span>` : button('Play', 'use', '')}
    </li>`;
  }

  private list(campaigns: readonly CampaignView[]): TemplateResult {
    return html`<ul class="plain entries">
      ${campaigns.map((campaign) => this.row(campaign))}
    </ul>`;
  }

  protected override render(): unknown {
    const { campaigns } = this.table;
    const archive = campaigns.filter(({ archived }) => archived);
    return html`<section class="card stack">
      <h3>Campaigns</h3>
      ${this.list(campaigns.filter(({ archived }) => !archived))}
      <tc-new-campaign @created=${() => (location.hash = 'party')}></tc-new-campaign>
      ${
        archive.length > 0
          ? html`<details>
              <summary>Archived (${archive.length})</summary>
              ${this.list(archive)}
            </details>`
          : ''
      }
    </section>`;
  }
}
