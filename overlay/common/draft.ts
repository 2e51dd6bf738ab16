import { html, nothing } from 'lit';
import type { Failure } from '../../shared/protocol.ts';
import { announceDrafts, keep, keptAt, keptNames, type DraftValue, type Kept } from './draft-store.ts';
import type { InputProps } from './inputs.ts';

/** Says which form it is, and what about: `['character', id]`. */
export type DraftName = readonly (string | number | undefined)[];

export type DraftValues = Readonly<Record<string, DraftValue>>;

export type Bound = Pick<InputProps, 'value' | 'change'>;

const sending = new Set<string>();

/** Missing, empty and unticked are all the same to a person. */
const isSame = (one: DraftValue, other: DraftValue): boolean => (one || '') === (other || '');

const differing = (edits: DraftValues, from: DraftValues): DraftValues =>
  Object.fromEntries(Object.entries(edits).filter(([field, value]) => !isSame(value, from[field])));

/**
 * What someone has typed into one form, laid over what the server has. It lives outside the form's element, so no
 * redraw, closed dialog, other page or reload can lose it. Make one at each drawing: it is only a handle.
 */
export class Draft<Values extends DraftValues = DraftValues> {
  private readonly name: string;

  constructor(
    name: DraftName,
    private readonly saved: Values,
  ) {
    this.name = JSON.stringify(name);
    // An edit that the server has caught up with follows the server again.
    const edits = differing(this.kept.edits, saved);
    if (Object.keys(edits).length < Object.keys(this.edits).length) this.edit({});
  }

  private get kept(): Kept {
    return keptAt(this.name) ?? { edits: {} };
  }

  /** Only the fields that differ from the server's. */
  get edits(): Partial<Values> {
    return this.kept.edits as Partial<Values>;
  }

  get values(): Values {
    return { ...this.saved, ...this.edits };
  }

  get isEdited(): boolean {
    return Object.keys(this.edits).length > 0;
  }

  get isSending(): boolean {
    return sending.has(this.name);
  }

  /** Why it was refused, until it is edited again. */
  get fault(): string | undefined {
    return this.kept.fault;
  }

  edit(changes: Partial<Values>): void {
    keep(this.name, { secret: this.kept.secret, edits: differing({ ...this.edits, ...changes }, this.saved) });
  }

  discard(): void {
    keep(this.name, { edits: {} });
  }

  /**
   * For a dialog as it opens, which starts afresh: a target or a tick that was given up long ago must not ride along
   * with the next quick entry.
   */
  setAside(): void {
    const { edits, aside, secret } = this.kept;
    keep(this.name, { secret, edits: {}, aside: this.isEdited ? edits : aside });
  }

  /** What was set aside. */
  get aside(): Partial<Values> | undefined {
    return this.kept.aside as Partial<Values> | undefined;
  }

  /** What `control` needs in order to show and edit one field. */
  bind(field: keyof Values & string): Bound {
    const value = this.values[field];
    return {
      value: typeof value === 'string' ? value : '',
      change: (typed) => this.edit({ [field]: typed } as Partial<Values>),
    };
  }

  /** For a password or a token. Once that is typed in, the draft is in memory only, and a reload forgets it. */
  bindSecret(field: keyof Values & string): Bound {
    return {
      ...this.bind(field),
      change: (typed) =>
        keep(this.name, { secret: true, edits: differing({ ...this.edits, [field]: typed }, this.saved) }),
    };
  }

  /**
   * Sends the form, and says whether it was accepted. Then what was sent follows the server again, and what was typed
   * meanwhile stays. A refusal keeps all of it, with the reason. While one is under way, another does nothing.
   */
  async send(request: (values: Values) => Promise<{ ok: true } | Failure>): Promise<boolean> {
    if (this.isSending) return false;
    const sent = this.kept.edits;
    sending.add(this.name);
    announceDrafts();
    const reply = await request(this.values).finally(() => sending.delete(this.name));
    const { edits, secret } = this.kept;
    const since = Object.entries(edits).filter(([field, value]) => value !== sent[field]);
    if (reply.ok) keep(this.name, { secret, edits: Object.fromEntries(since) });
    else keep(this.name, { secret, edits, fault: since.length === 0 ? reply.error.message : undefined });
    return reply.ok;
  }
}

/** The one way to lose what was typed. It is there only while there is something to lose. */
export const discardButton = (draft: Pick<Draft, 'isEdited' | 'discard'>, label = 'Discard changes'): unknown =>
  draft.isEdited
    ? html`<button type="button" class="quiet" @click=${() => draft.discard()}>${label}</button>`
    : nothing;

/** For a dialog: brings back what was set aside, and from then on offers to start over. */
export function resumeButton<Values extends DraftValues>(draft: Draft<Values>): unknown {
  const { aside } = draft;
  if (!aside) return discardButton(draft, 'Start over');
  const resume = (event: Event): void => {
    (event.target as HTMLButtonElement).form?.querySelector<HTMLElement>('button.primary')?.focus();
    draft.edit(aside);
  };
  return html`<button type="button" class="quiet" @click=${resume}>Bring back my last entry</button>`;
}

/** Forgets the drafts of something that is gone, before its id can be given to something else. */
export function discardDrafts(isGone: (name: DraftName) => boolean): void {
  for (const name of keptNames()) if (isGone(JSON.parse(name) as DraftName)) keep(name, { edits: {} });
}
