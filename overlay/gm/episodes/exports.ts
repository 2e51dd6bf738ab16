import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { episodeName, EXPORT_FILES, type ChapterClock, type ExportFile } from '../../../shared/views/episodes.ts';
import { valueIn } from '../../common/inputs.ts';
import { DeskElement } from '../desk.ts';

const ABOUT: Readonly<Record<ExportFile, string>> = {
  'rolls.csv': 'Every roll, for a spreadsheet.',
  'recap.md': 'Moments, harm and luck, for show notes.',
  'chapters.txt': "To paste into a YouTube video's description.",
  'campaign.json': 'The campaign up to that point. It holds secret and undone rolls: keep it to yourself.',
};

const CLOCKS: Readonly<Record<ChapterClock | '', string>> = {
  '': 'Best available',
  recording: "The recording's start",
  stream: "The stream's start",
  episode: "The episode's start",
};

@customElement('tc-exports')
export class Exports extends DeskElement {
  @state() private chosen = '';
  @state() private clock = '';
  @state() private busy?: ExportFile;

  private async download(file: ExportFile, episode: string): Promise<void> {
    if (this.busy) return;
    const whole = episode === 'all';
    const query = new URLSearchParams(whole ? {} : { episode });
    if (file === 'chapters.txt' && this.clock) query.set('clock', this.clock);
    this.busy = file;
    await this.desk.download(`/api/v1/export/${file}?${query.toString()}`, whole ? file : `episode-${episode}-${file}`);
    this.busy = undefined;
  }

  protected override render(): TemplateResult {
    const { episodes: status, server } = this.desk.sections;
    const scopes = [
      ...(status?.episodes ?? []).map((each) => ({ value: String(each.number), label: episodeName(each) })).reverse(),
      { value: 'all', label: 'The whole campaign' },
    ];
    const episode = (scopes.find(({ value }) => value === this.chosen) ?? scopes[0])?.value ?? 'all';
    return html`<section class="card stack">
      <h3>Recap and exports</h3>
      <div class="fields">
        <label class="field">
          <span>Covering</span>
          <select @change=${(event: Event) => (this.chosen = valueIn(event))}>
            ${scopes.map(
              ({ value, label }) => html`<option value=${value} .selected=${value === episode}>${label}</option>`,
            )}
          </select>
        </label>
        <label class="field">
          <span>Chapters count from</span>
          <select @change=${(event: Event) => (this.clock = valueIn(event))}>
            ${Object.entries(CLOCKS).map(([value, label]) => html`<option value=${value}>${label}</option>`)}
          </select>
        </label>
      </div>
      <div class="files">
        <a class="button primary" href="/recap/?episode=${episode}" target="_blank">Open the recap</a>
        <span class="hint">Charts that are safe to show the audience.</span>
        ${EXPORT_FILES.map(
          (file) =>
            html`<button aria-disabled=${this.busy !== undefined} @click=${() => void this.download(file, episode)}>
                ${this.busy === file ? 'Preparing…' : file}
              </button>
              <span class="hint">${ABOUT[file]}</span>`,
        )}
      </div>
      ${
        server
          ? html`<p class="hint">
              For a break screen, add <code>${server.url}/overlay/recap</code> to OBS as a browser source of 1920 ×
              1080.
            </p>`
          : nothing
      }
    </section>`;
  }
}
