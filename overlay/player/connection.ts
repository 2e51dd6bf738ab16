import { io, type Socket } from 'socket.io-client';
import type { CommandReply, Failure, PlayerEvents, PlayerRequests, Reply } from '../../shared/protocol.ts';
import { discardClosedAnswers } from '../common/answer.ts';

/** Long enough for a queue of rolls to be shown before this one. */
const COMMAND_MS = 60_000;
const SAFETY_MS = 5000;
const NOTICE_MS = 8000;
const NO_KEY = 'Open the link or scan the code that your GM gave you.';

const failure = (message: string): Failure => ({ ok: false, error: { code: 'offline', message } });
const NOT_SENT = failure('That was not sent: try it again.');
const UNANSWERED = failure('No answer came: look at your last roll before you try again.');

export type PhoneView = Parameters<PlayerEvents['view']>[0];

/** `crypto.randomUUID` is missing on a local network, where a page is not a secure context. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The phone's line to the server. Nothing is queued: a tap while the server is away must not go off later. */
export class PhoneConnection {
  view?: PhoneView;
  /** Why there is nothing to show. */
  closed?: string;
  lost = false;
  /** A command is waiting for its answer. */
  busy = false;
  notice?: { message: string; tone: 'neutral' | 'bad' };
  /** What became of the last press of Safety. */
  safety: 'ready' | 'sent' | 'not-sent' = 'ready';

  private readonly socket: Socket<PlayerEvents, PlayerRequests>;
  private build?: string;
  private noticeTimer?: number;
  private safetyTimer?: number;
  private unanswered?: { text: string; id: string; seq?: number };

  constructor(
    key: string,
    private readonly changed: () => void,
  ) {
    this.socket = io('/player', {
      auth: { key },
      transports: ['websocket'],
      autoConnect: key !== '',
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
    });
    if (key === '') this.closed = NO_KEY;
    this.socket.on('view', (view) => {
      if ((this.build ??= view.build) !== view.build) location.reload();
      this.show(view);
    });
    this.socket.on('closed', (reason) => this.show(undefined, reason));
    this.socket.on('connect_error', ({ message }) =>
      this.socket.active ? this.lose() : this.show(undefined, message),
    );
    // The server ends a connection only for good, and says why first.
    this.socket.on('disconnect', () => (this.socket.active ? this.lose() : this.changed()));
  }

  get connected(): boolean {
    return this.socket.connected;
  }

  /** Names drafts, since what is typed on this phone is its character's alone. */
  get owner(): string {
    return `${this.view?.campaign} ${this.view?.character.id}`;
  }

  async send(text: string, rolls: boolean): Promise<Reply> {
    if (this.busy || !this.connected) return NOT_SENT;
    // Trying again after silence reuses the id, so that it cannot count twice.
    const last = this.unanswered;
    const id = last?.text === text && last.seq === this.view?.seq ? last.id : newId();
    this.unanswered = { text, id, seq: this.view?.seq };
    this.busy = true;
    this.tell(rolls ? 'Rolling…' : 'Sending…');
    const reply = await this.answerTo<CommandReply>(
      this.socket.timeout(COMMAND_MS).emitWithAck('command', { text, id }),
    );
    this.busy = false;
    if (reply) this.unanswered = undefined;
    if (reply?.ok) this.tell(reply.message);
    else this.tell((reply ?? UNANSWERED).error.message, 'bad');
    return reply ?? UNANSWERED;
  }

  async pressSafety(): Promise<void> {
    const reply = this.connected
      ? await this.answerTo<Reply>(this.socket.timeout(SAFETY_MS).emitWithAck('safety'))
      : undefined;
    this.safety = reply?.ok ? 'sent' : 'not-sent';
    clearTimeout(this.safetyTimer);
    this.safetyTimer = setTimeout(() => {
      this.safety = 'ready';
      this.changed();
    }, NOTICE_MS);
    this.changed();
  }

  /** Nothing, if the server is lost first. */
  private answerTo<Answer>(request: Promise<unknown>): Promise<Answer | undefined> {
    return new Promise((settle) => {
      const giveUp = (): void => settle(undefined);
      this.socket.once('disconnect', giveUp);
      void request
        .then((answer) => settle(answer as Answer), giveUp)
        .finally(() => this.socket.off('disconnect', giveUp));
    });
  }

  private tell(message: string, tone: 'neutral' | 'bad' = 'neutral'): void {
    clearTimeout(this.noticeTimer);
    this.notice = message === '' ? undefined : { message, tone };
    if (this.notice && !this.busy) this.noticeTimer = setTimeout(() => this.tell(''), NOTICE_MS);
    this.changed();
  }

  private show(view?: PhoneView, closed?: string): void {
    this.view = view;
    this.closed = closed;
    this.lost = false;
    if (view) discardClosedAnswers(this.owner, view.prompts);
    this.changed();
  }

  private lose(): void {
    // A phone that has just woken may not yet know that its line is dead, and then the socket keeps the tap for later.
    this.socket.sendBuffer = [];
    this.lost = true;
    this.changed();
  }
}
