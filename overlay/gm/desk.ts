import { ContextConsumer, createContext } from '@lit/context';
import type { CommandReply, CommandRequest, DeskSections, Reply } from '../../shared/protocol.ts';
import { Draft, type DraftName, type DraftValues } from '../common/draft.ts';
import { LightElement } from '../common/light-element.ts';

/** The panel's line to the server. No call rejects: a lost server is a failed reply. */
export interface Desk {
  readonly sections: Partial<DeskSections>;
  /** Sends a command as the GM, and shows its answer. */
  command(text: string, options?: Omit<CommandRequest, 'text'>): Promise<CommandReply>;
  /** Judges a command without doing it, and shows nothing. */
  check(text: string): Promise<CommandReply>;
  /**
   * Calls a route with the GM token, and shows nothing. A Blob is sent as it is; anything else as JSON. As with a
   * command, `sections` hold what it changed by the time that it answers.
   */
  call<Extra = object>(method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string, body?: unknown): Promise<Reply<Extra>>;
  /** Saves a route's answer as a file, and shows a failure. In an OBS dock, it offers the file to the GM's browser. */
  download(path: string, fileName: string): Promise<void>;
  /** Shows one line for a few seconds. */
  tell(message: string, tone?: 'good' | 'bad'): void;
  /** Carries on under a new GM token. */
  signIn(token: string): void;
  subscribe(listener: () => void): () => void;
}

export const deskContext = createContext<Desk>(Symbol('desk'));

/** A part of the panel: it redraws when the server says something new, and is styled by the panel's one style sheet. */
export class DeskElement extends LightElement {
  private readonly context = new ContextConsumer(this, { context: deskContext });
  private unsubscribe?: () => void;

  protected get desk(): Desk {
    if (!this.context.value) throw new Error(`<${this.localName}> is outside the panel`);
    return this.context.value;
  }

  /** A form's draft, in the campaign being played. One that belongs to the installation is a plain `new Draft`. */
  protected draft<Values extends DraftValues>(name: DraftName, saved: Values): Draft<Values> {
    return new Draft([this.desk.sections.table?.campaign.id, ...name], saved);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = this.desk.subscribe(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }
}
