import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DEFAULT_OBS_PORT, type FoundObs, type ObsStatus } from '../../../shared/views/obs.ts';
import { DeskElement } from '../desk.ts';
import './sources.ts';

const CONNECTION = '/api/v1/obs/connection';

/** Connects OBS, and then offers to add the overlay to it. */
@customElement('tc-obs-connect')
export class ObsConnect extends DeskElement {
  @state() private found?: FoundObs;
  @state() private problem = '';
  @state() private busy = false;
  @state() private typing = false;

  private async find(): Promise<void> {
    const reply = await this.desk.call<{ found: FoundObs }>('POST', '/api/v1/obs/find');
    this.found = reply.ok ? reply.found : undefined;
    this.problem = reply.ok ? '' : reply.error.message;
    this.typing = !reply.ok;
  }

  private async connect(body: object): Promise<void> {
    this.busy = true;
    const reply = await this.desk.call('POST', CONNECTION, body);
    this.busy = false;
    // The light already says why OBS itself cannot be reached, and keeps up as that changes.
    this.problem = reply.ok || reply.error.code === 'stale' ? '' : reply.error.message;
    if (reply.ok) this.found = undefined;
  }

  private async disconnect(): Promise<void> {
    const reply = await this.desk.call('DELETE', CONNECTION);
    this.problem = reply.ok ? '' : reply.error.message;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [host, port, password] = ['host', 'port', 'password'].map((name) => form.get(name) || undefined);
    void this.connect({ host, port: port && Number(port), password });
  }

  private offer({ port, serverOn, hasPassword }: FoundObs): TemplateResult {
    return html`
      <p>
        Found OBS on port ${port}, ${hasPassword ? 'with its password' : 'with no password'}.
        ${
          serverOn
            ? nothing
            : html`Its server is off: in OBS, open <b>Tools › WebSocket Server Settings</b> and tick
                <b>Enable WebSocket server</b>.`
        }
      </p>
      <div class="row">
        <button class="primary" ?disabled=${this.busy} @click=${() => this.connect({ found: true })}>
          ${hasPassword ? 'Connect with that password' : 'Connect'}
        </button>
      </div>
    `;
  }

  private choices({ address }: ObsStatus): TemplateResult {
    return html`
      ${
        this.found
          ? this.offer(this.found)
          : html`
              <div class="row"><button class="primary" @click=${this.find}>Find OBS on this computer</button></div>
              <p class="hint">This reads the port and password from OBS’s own settings. It needs OBS 28 or later.</p>
            `
      }
      <details
        .open=${this.typing}
        @toggle=${(event: Event) => (this.typing = (event.target as HTMLDetailsElement).open)}
      >
        <summary>Type the connection details</summary>
        <form class="stack" @submit=${this.submit}>
          <p class="hint">OBS shows them under Tools › WebSocket Server Settings › Show Connect Info.</p>
          <label class="field">
            <span>Computer</span>
            <input name="host" value=${address?.host ?? '127.0.0.1'} spellcheck="false" autocomplete="off" />
          </label>
          <label class="field">
            <span>Port</span>
            <input name="port" type="number" min="1" max="65535" value=${address?.port ?? DEFAULT_OBS_PORT} />
          </label>
          <label class="field">
            <span>Password</span>
            <input name="password" type="password" autocomplete="off" placeholder=${address ? 'Unchanged' : ''} />
          </label>
          <div class="row"><button ?disabled=${this.busy}>Connect</button></div>
        </form>
      </details>
    `;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { obs } = this.desk.sections;
    if (!obs) return nothing;
    const { light, address, connected } = obs;
    return html`
      <section class="card stack">
        <h3>Connection and overlay</h3>
        <div class="obs-status">
          <div role="status">
            <span class="light" data-state=${light.state}>${light.summary}</span>
            ${address && light.advice ? html`<p class="hint">${light.advice}</p>` : nothing}
          </div>
          ${address ? html`<button class="quiet" @click=${this.disconnect}>Disconnect</button>` : nothing}
        </div>
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
        ${connected ? nothing : this.choices(obs)}
        <tc-obs-sources></tc-obs-sources>
      </section>
    `;
  }
}
