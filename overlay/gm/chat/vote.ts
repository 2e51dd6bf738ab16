import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { quote } from '../../../shared/engine/words.ts';
import type { VoteView } from '../../../shared/views/chat.ts';
import type { PromptView } from '../../../shared/views/scene.ts';
import type { Draft } from '../../common/draft.ts';
import { control, submitting } from '../../common/inputs.ts';
import { TableElement } from '../shell/element.ts';
import { bar, timeLeft } from './tallies.ts';

/** Hands a choice to chat, and then shows its votes for the GM to confirm or overrule. */
@customElement('tc-chat-vote')
export class ChatVote extends TableElement {
  /** By the option's number. */
  private typed({ promptId }: VoteView): Draft<Record<string, string>> {
    return this.draft(['vote', promptId], {});
  }

  private pick(vote: VoteView, number: number, needsValue: boolean): void {
    const value = this.typed(vote).values[number]?.trim();
    if (needsValue && !value) this.querySelector<HTMLElement>(`[data-option='${number}'] :is(input, select)`)?.focus();
    else
      void this.typed(vote).send(() =>
        this.desk.command(`ballot confirm ${number}${value ? ` value=${quote(value)}` : ''}`),
      );
  }

  private ballot(vote: VoteView, now: number): TemplateResult {
    const offered = this.table.prompts.find(({ id }) => id === vote.promptId)?.options ?? [];
    const options = vote.options.map((option) => ({
      ...option,
      votes: option.withdrawn ? 0 : option.votes,
      input: offered.find(({ label }) => label === option.label)?.input,
    }));
    const total = options.reduce((sum, { votes }) => sum + votes, 0);
    const [leader, tied] = options.filter(({ votes }) => votes > 0 && options.every((other) => other.votes <= votes));
    const row = ({ number, label, votes, input, withdrawn }: (typeof options)[number]): TemplateResult =>
      html`<form
        class="chat-option"
        data-option=${number}
        @submit=${submitting(() => this.pick(vote, number, !!input))}
      >
        <button title="Choose this, whatever chat says" ?disabled=${withdrawn}>
          ${bar(`${number}. ${label}`, votes, total)}
        </button>
        ${
          input &&
          control({
            input: input.type === 'number' ? { ...input, scale: undefined } : input,
            name: `Value for: ${label}`,
            placeholder: input.type === 'text' ? 'Name it' : undefined,
            ...this.typed(vote).bind(String(number)),
          })
        }
      </form>`;
    return html`<div class="stack chat-inset" role="group" aria-label="Chat’s vote">
      <div class="chat-line">
        <b>${vote.title}</b>
        <span class="badge">${vote.closed ? 'Closed' : timeLeft(vote, now)}</span>
      </div>
      ${options.map(row)}
      <div class="row">
        <button
          class="primary"
          data-action="ballot-confirm"
          ?disabled=${!leader || !!tied}
          @click=${() => leader && this.pick(vote, leader.number, !!leader.input)}
        >
          Confirm chat’s choice ${this.keyFor('ballot-confirm')}
        </button>
        <button class="quiet" @click=${() => this.desk.command('ballot cancel')}>Cancel the vote</button>
      </div>
      <p class="hint">${tied ? 'It is a tie: press an option to decide.' : 'Press an option to overrule chat.'}</p>
    </div>`;
  }

  private offer(prompt: PromptView, index: number): TemplateResult {
    return html`<button @click=${() => this.desk.command(`ballot open prompt=${prompt.id}`)}>
      Let chat vote for ${prompt.for} ${index === 0 ? this.keyFor('ballot-open') : nothing}
    </button>`;
  }

  protected override render(): unknown {
    const { viewers } = this.desk.sections;
    if (viewers?.vote) return this.ballot(viewers.vote, viewers.now);
    return this.table.prompts.filter(({ options }) => options.length > 1).map((each, index) => this.offer(each, index));
  }
}
