import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { countOf } from '../../../shared/engine/phrasing.ts';
import type { Reply } from '../../../shared/protocol.ts';
import { PARTY_FILE_BYTES, type PartyPreview } from '../../../shared/views/party.ts';
import { DeskElement } from '../desk.ts';
import { fileButton } from '../forms/file-button.ts';
import { renderPreview } from './preview.ts';

const PATH = '/api/v1/party';

/** Takes a party file by drop, paste or picker, shows what it would do, and imports it when the GM agrees. */
@customElement('tc-party-file')
export class PartyFile extends DeskElement {
  @state() private offer?: { name: string; bytes: Blob; campaign?: number; reply: Reply<PartyPreview> };
  @state() private dragging = false;
  @state() private importing = false;
  private offers = 0;

  private async preview(name: string, file: Blob): Promise<void> {
    const number = (this.offers += 1);
    const campaign = this.desk.sections.table?.campaign.id;
    try {
      // A copy, so that what is imported is what was shown even if the file is saved again in between.
      const bytes = new Blob([await file.slice(0, PARTY_FILE_BYTES + 1).arrayBuffer()]);
      const reply = await this.desk.call<PartyPreview>('POST', `${PATH}?preview`, bytes);
      if (number === this.offers) this.offer = { name, bytes, campaign, reply };
    } catch {
      this.desk.tell(`${name} cannot be read: choose one CSV, TSV or JSON file.`, 'bad');
    }
  }

  /** Cells that are copied from a spreadsheet come as text, often with a picture of them beside it. */
  private take(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    this.dragging = false;
    const text = data?.getData('text/plain') ?? '';
    const file = data?.files[0];
    if (file && (text === '' || !file.type.startsWith('image/'))) void this.preview(file.name, file);
    else if (text !== '') void this.preview('Pasted text', new Blob([text]));
  }

  private async import(): Promise<void> {
    const { offer } = this;
    if (!offer || this.importing) return;
    this.importing = true;
    const reply = await this.desk.call<{ message: string }>('POST', PATH, offer.bytes);
    this.importing = false;
    this.offer = reply.ok ? undefined : { ...offer, reply };
    if (reply.ok) this.desk.tell(reply.message);
  }

  protected override willUpdate(): void {
    if (this.offer?.campaign !== this.desk.sections.table?.campaign.id) this.offer = undefined;
  }

  /** The answer comes below the drop zone, which is often at the window's foot. */
  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('offer') && this.offer) this.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  private renderOffer(): TemplateResult | typeof nothing {
    if (!this.offer) return nothing;
    const { name, reply } = this.offer;
    if (!reply.ok)
      return html`<p class="error" role="alert"><strong>${name} was not imported.</strong> ${reply.error.message}</p>`;
    return html`<p role="status"><strong>${name}.</strong> ${reply.message}</p>
      ${renderPreview(reply)}
      <div class="row save">
        <button class="primary" ?disabled=${this.importing} @click=${this.import}>
          Import ${countOf(reply.characters.length, 'character')}
        </button>
        <button @click=${() => (this.offer = undefined)}>Cancel</button>
      </div>`;
  }

  private renderDownloads(): TemplateResult {
    const { table } = this.desk.sections;
    const save = (label: string, path: string, name: string, disabled = false): TemplateResult =>
      html`<button ?disabled=${disabled} @click=${() => this.desk.download(path, name)}>${label}</button>`;
    const empty = !table?.characters.length;
    return html`<div class="row">
      ${save('Download a template', `${PATH}/template.csv`, `${table?.game}-party-template.csv`)}
      ${save('Export CSV', '/api/v1/export/party.csv', `${table?.campaign.name} party.csv`, empty)}
      ${save('Export JSON', '/api/v1/export/party.json', `${table?.campaign.name} party.json`, empty)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      this.dragging = event.type === 'dragover';
    };
    return html`<div
      class="card stack"
      @dragover=${hover}
      @dragleave=${hover}
      @drop=${(event: DragEvent) => this.take(event, event.dataTransfer)}
      @paste=${(event: ClipboardEvent) => this.take(event, event.clipboardData)}
    >
      <h3>Party file</h3>
      <div class="stack drop-zone party-drop" ?data-dragging=${this.dragging}>
        <p>Drop a spreadsheet's CSV or TSV here, with a row per character, or a JSON export.</p>
        <div class="row">
          ${fileButton('Choose a file', '.csv,.tsv,.txt,.json', (file) => this.preview(file.name, file))}
          <input
            aria-label="Paste cells from a spreadsheet"
            placeholder="or paste cells here"
            @input=${(event: Event) => ((event.target as HTMLInputElement).value = '')}
          />
        </div>
        <p class="hint">You see what was understood before anything changes.</p>
      </div>
      ${this.renderOffer()} ${this.renderDownloads()}
    </div>`;
  }
}
