import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { quote } from '../../../shared/engine/words.ts';
import type { SettingView } from '../../../shared/views/form.ts';
import { control, faultLine, field, submitting } from '../../common/inputs.ts';
import { Checker } from '../forms/checker.ts';
import { TableElement } from '../shell/element.ts';

/** The campaign's table settings. */
@customElement('tc-settings')
export class Settings extends TableElement {
  @state() private edits: Readonly<Record<string, string>> = {};
  private readonly checker = new Checker(this, (text) => this.desk.check(text));
  private campaignId?: number;

  /** What was typed for one campaign must not be saved into the next. */
  protected override willUpdate(): void {
    const { id } = this.table.campaign;
    if (id !== this.campaignId) this.edits = {};
    this.campaignId = id;
  }

  private async save(command: string | undefined): Promise<void> {
    if (command && (await this.desk.command(command)).ok) this.edits = {};
  }

  private setting({ key, label, help, input, value }: SettingView): TemplateResult {
    const change = (typed: string): void => {
      this.edits = { ...this.edits, [key]: typed };
    };
    return field(
      label,
      control({ input, value: this.edits[key] ?? value, required: input.type === 'choice', change }),
      help,
    );
  }

  protected override render(): unknown {
    const { settings, campaign } = this.table;
    const pairs = settings.flatMap(({ key, value }) => {
      const typed = this.edits[key] ?? value;
      return typed === value ? [] : [`${key}=${quote(typed)}`];
    });
    const command = pairs.length > 0 ? `setting ${pairs.join(' ')}` : undefined;
    this.checker.watch(command);
    return html`<form class="card stack" @submit=${submitting(() => this.save(command))}>
      <h3>Table settings for ${campaign.name}</h3>
      ${settings.map((setting) => this.setting(setting))} ${faultLine(this.checker.fault)}
      <div class="row"><button class="primary" ?disabled=${!command}>Save settings</button></div>
    </form>`;
  }
}
