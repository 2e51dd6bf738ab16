import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ChatStatus } from '../../../shared/views/chat.ts';
import { ChatElement, lightLines, submitted } from './chat-element.ts';
import './points.ts';
import './sign-in.ts';

/** The channel, and then what a sign-in adds to it. */
@customElement('tc-chat-connect')
export class ChatConnect extends ChatElement {
  private connect(channel: string): void {
    void this.send('PUT', 'twitch/channel', { channel });
  }

  protected draw({ light, channel, accounts }: ChatStatus): unknown {
    return html`<section class="card stack">
      <h3>Twitch chat</h3>
      ${lightLines(light)}
      <form class="row inline" @submit=${(event: SubmitEvent) => this.connect(submitted(event)('channel'))}>
        <label class="field">
          <span>Channel name</span>
          <input
            name="channel"
            required
            autocomplete="off"
            spellcheck="false"
            placeholder="What follows twitch.tv/"
            .value=${channel ?? ''}
          />
        </label>
        <button class=${channel ? '' : 'primary'}>Connect</button>
        ${channel ? html`<button type="button" class="quiet" @click=${() => this.connect('')}>Disconnect</button>` : nothing}
      </form>
      ${this.problemLine()}
      ${
        channel
          ? html`<hr />
              <tc-chat-sign-in></tc-chat-sign-in>`
          : nothing
      }
      ${
        channel && (accounts.streamer ?? accounts.environment)
          ? html`<hr />
              <tc-chat-points></tc-chat-points>`
          : nothing
      }
    </section>`;
  }
}
