import { actorOf, GM, type Actor } from '../../shared/engine/commands/actor.ts';
import type { Control, Dice } from '../../shared/engine/commands/command.ts';
import { action, type Verdict } from '../../shared/engine/commands/context.ts';
import { evolve } from '../../shared/engine/log/evolve.ts';
import { act } from '../../shared/engine/log/history.ts';
import { judge, judgeSteps, type Ruling, type Situation } from '../../shared/engine/commands/judge.ts';
import type { Params } from '../../shared/engine/commands/params.ts';
import { shorten } from '../../shared/engine/text/phrasing.ts';
import { isRefusal, refuse } from '../../shared/engine/refusal.ts';
import type { Clock } from '../common/clock.ts';
import type { Logger } from '../common/logger.ts';
import type { Store } from '../store/store.ts';
import { StorageError } from '../store/types.ts';
import { plainAnswer, refusalAnswer } from './answers.ts';
import { handleCampaignControls, handleShowControls } from './controls.ts';
import { createDates } from './dates.ts';
import { createEmitter } from './emitter.ts';
import { createOnce } from './once.ts';
import { createRoom } from './room.ts';
import { addSamplesIfEmpty } from './samples.ts';
import { withholdingNames } from './secrets.ts';
import type { Answer, ControlHandler, Submission, Table } from './types.ts';

const MESSAGE_LENGTH = 1000;
const LOWEST_FACES: Dice = () => 1;
const MOVED_ON = refuse(
  'stale',
  'The table has moved on since you looked, so nothing was done: look again, then repeat it.',
);

export interface TableParts {
  store: Store;
  clock: Clock;
  dice: Dice;
  logger: Logger;
}

export function createTable({ store, clock, dice, logger }: TableParts): Table {
  addSamplesIfEmpty(store, clock, dice);
  const emitter = createEmitter(logger);
  const room = createRoom(store, clock, emitter);
  const handlers = new Map<Control, ControlHandler<Params>>();
  const once = createOnce(store.campaigns);
  const dateIn = createDates(store, clock);
  let cannotSave = false;

  function situationOf({ sender }: Submission, throwing: Dice = dice): Situation {
    const { game, position } = room.sitting();
    return { game, position, actor: actorOf(position.state, sender), dice: throwing, now: clock.wall() };
  }

  /** The answer to a ruling, with nothing carried out. */
  function told({ verdict, confidential, failedAt }: Ruling): Answer {
    if (isRefusal(verdict)) return refusalAnswer(verdict, confidential, failedAt);
    const message = verdict.kind === 'control' ? verdict.control.help : verdict.message;
    return plainAnswer(verdict.kind, room.snapshot().seq, message, confidential);
  }

  function runControl(
    { control, args }: Extract<Verdict, { kind: 'control' }>,
    actor: Actor,
    submission: Submission,
  ): Answer {
    const handler = handlers.get(control);
    if (!handler) throw new Error(`Nothing handles !${control.name}`);
    const result = handler(args, { actor, submission });
    const confidential = control.confidential ?? false;
    if (typeof result === 'string') return plainAnswer('control', room.snapshot().seq, result, confidential);
    if (!isRefusal(result)) return result;
    // A mistyped name is answered with the right ones, such as the GM's macros.
    return refusalAnswer(result, confidential || (result.code === 'unknown-name' && submission.sender.via === 'chat'));
  }

  function carryOut(submission: Submission, { actor }: Situation, ruling: Ruling): Answer {
    const { verdict, confidential, lastPromptId } = ruling;
    if (isRefusal(verdict) || verdict.kind === 'info') return told(ruling);
    if (verdict.kind === 'control') return runControl(verdict, actor, submission);
    if (verdict.kind === 'flavor') {
      emitter.emit('flavor', { roll: { ...verdict.roll, ...table.now() }, sender: submission.sender });
      return told(ruling);
    }

    const { game, position } = room.sitting();
    const { label, id } = submission;
    const text = [submission.text].flat().join('\n');
    const message = shorten([label, verdict.message].filter(Boolean).join(': '), MESSAGE_LENGTH);
    const entry = { ...table.now(), by: actor.name, text, message, events: verdict.events, lastPromptId };
    const answer =
      verdict.events.length > 0
        ? room.commit(act(game, position, entry), { id, confidential })
        : plainAnswer('info', room.snapshot().seq, message, confidential);
    // The action stands whatever becomes of these, so not even a fault in one may turn its answer into a refusal.
    return ruling.controls.reduce((whole, each) => {
      const own = guarded(() => runControl(each, actor, { ...submission, id: undefined }));
      if (own.reply.ok || !whole.reply.ok) return whole;
      const withMiss = `${whole.reply.message} But !${each.control.name} was refused: ${own.reply.error.message}`;
      return {
        ...whole,
        reply: { ...whole.reply, message: withMiss },
        confidential: whole.confidential || own.confidential,
      };
    }, answer);
  }

  function guarded(work: () => Answer): Answer {
    try {
      return work();
    } catch (error) {
      if (error instanceof StorageError) {
        cannotSave = true;
        emitter.emit('storage', error.message);
        return refusalAnswer(refuse('storage', error.message), true);
      }
      logger.error('running a command', error);
      return refusalAnswer(
        refuse('internal', 'That ran into a bug in Tablecue, which its window shows: try it another way.'),
      );
    }
  }

  function decide(submission: Submission): Answer {
    if (submission.seq !== undefined && submission.seq !== room.snapshot().seq) return refusalAnswer(MOVED_ON);
    const situation = situationOf(submission);
    const answer = carryOut(submission, situation, judge(situation, submission.text));
    return situation.actor.role === 'gm' ? withholdingNames(answer, submission, room.snapshot()) : answer;
  }

  function check(submission: Submission): ReturnType<Table['check']> {
    const ruling = judge(situationOf(submission, LOWEST_FACES), submission.text);
    const { verdict } = ruling;
    if (isRefusal(verdict) || verdict.kind !== 'action') return told(ruling);
    const { game, state } = room.snapshot();
    return { ...told(ruling), after: evolve(game, state, verdict.events) };
  }

  emitter.on('entry', () => {
    if (!cannotSave || room.sitting().rehearsing) return;
    cannotSave = false;
    emitter.emit('storage', undefined);
  });

  const table: Table = {
    submit: (submission) => guarded(() => once(submission.id, () => decide(submission))),
    check: (submission) => guarded(() => check(submission)),
    apply: (label, decideFile) =>
      guarded(() => {
        const submission = { sender: GM, text: label };
        const situation = situationOf(submission);
        return carryOut(
          submission,
          situation,
          judgeSteps(situation, [(context) => action(decideFile(context, context.game))]),
        );
      }),
    handle: (control, handler) => void handlers.set(control as Control, handler as ControlHandler<Params>),
    on: emitter.on,
    snapshot: room.snapshot,
    stage: () => ({ ...room.stage.view(clock.monotonic(), room.snapshot().scene), pause: room.pauseText() }),
    now: (notBefore) => dateIn(room.sitting().campaign.id, notBefore),
    lastEntry() {
      const { log, position } = room.sitting();
      return position.lastNumber > 0 ? log.entry(position.lastNumber) : undefined;
    },
    desk: room.desk,
    reloadCampaigns: room.reload,
  };
  // A campaign's steady time is set going as it opens, so that no later change of the date goes unnoticed.
  table.now();
  emitter.on('switched', () => table.now());
  handleShowControls(table, room, emitter);
  handleCampaignControls(table, room, store.campaigns);
  return table;
}
