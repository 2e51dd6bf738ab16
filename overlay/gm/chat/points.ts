import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { ChatStatus, Reward } from '../../../shared/protocol/chat.ts';
import { ChatElement, lightLines } from './chat-element.ts';

/** Which channel-points reward rolls for show. */
@customElement('tc-chat-points')
export class ChatPoints extends ChatElement {
  @state() private offered?: Reward[];

  private async list(): Promise<void> {
    const reply = await this.desk.call<{ rewards: Reward[] }>('GET', '/api/v1/twitch/rewards');
    this.offered = reply.ok ? reply.rewards : undefined;
    this.problem = reply.ok ? '' : reply.error.message;
  }

  private async choose(reward: Reward | null): Promise<void> {
    if (await this.send('PUT', 'twitch/reward', { reward })) this.offered = undefined;
  }

  private choices(rewards: readonly Reward[]): unknown {
    if (rewards.length === 0) {
      return html`<p class="hint">
        The channel has no rewards of its own. Add one in Twitch’s Creator Dashboard, under Viewer Rewards.
      </p>`;
    }
    return html`<div class="row" role="group" aria-label="Rewards">
      ${rewards.map((reward) => html`<button @click=${() => this.choose(reward)}>${reward.title}</button>`)}
    </div>`;
  }

  protected draw({ points: { light, reward } }: ChatStatus): unknown {
    return html`<div class="stack">
      <h4>Channel points</h4>
      <div class="chat-line">
        ${lightLines(light)}
        <button @click=${this.list}>Choose a reward</button>
        ${reward ? html`<button class="quiet" @click=${() => this.choose(null)}>Use none</button>` : nothing}
      </div>
      ${this.offered && this.choices(this.offered)} ${this.problemLine()}
    </div>`;
  }
}
