import type { Actor } from './actor.ts';
import { catalogOf, reservedNames } from './catalog.ts';
import { NEUTRAL_COLOR } from '../views/colors.ts';
import type { Dice } from './command.ts';
import type { Context, Verdict } from './context.ts';
import type { Event } from '../log/events.ts';
import { evolve } from '../log/evolve.ts';
import type { Game } from '../game.ts';
import type { Position } from '../log/history.ts';
import { interpret } from './interpret.ts';
import { LIMITS } from '../limits.ts';
import { sentences } from '../text/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../refusal.ts';
import { whyNoRoom } from './room.ts';
import { isSame } from '../log/same.ts';
import { findCharacter, type State } from '../state.ts';
import { splitWords } from '../text/words.ts';

/** Everything that a command is judged against. */
export interface Situation {
  game: Game;
  position: Pick<Position, 'state' | 'lastNumber' | 'lastPromptId'>;
  actor: Actor;
  dice: Dice;
  /** Milliseconds since 1970. */
  now: number;
  /** For a button: a move is planned, and not rolled. */
  planOnly?: boolean;
}

export interface Ruling {
  verdict: Verdict;
  /** Controls that were among several commands, to carry out once the action is stored. */
  controls: Extract<Verdict, { kind: 'control' }>[];
  confidential: boolean;
  lastPromptId: number;
  /** Which of several commands was refused. */
  failedAt?: number;
}

type Step = (context: Context) => Verdict;

const UNCHANGED = 'Nothing has changed: that is how it was already.';
/** These tell the table something, if only for a second time. */
const TELLING: readonly Event['type'][] = ['rolled', 'roll-noted', 'announced', 'prompt-changed'];

/** An action that tells nothing and leaves everything as it was says so, and takes up no undo. */
function unlessIdle(game: Game, state: State, verdict: Verdict, message = UNCHANGED): Verdict {
  if (isRefusal(verdict) || verdict.kind !== 'action') return verdict;
  const { events } = verdict;
  if (events.length === 0 || events.some(({ type }) => TELLING.includes(type))) return verdict;
  return isSame(state, evolve(game, state, events)) ? { kind: 'action', events: [], message } : verdict;
}

/** Judges steps in turn, each against the state that the ones before it left. Together they are one action. */
export function judgeSteps(
  { game, position, actor, dice, now, planOnly = false }: Situation,
  steps: readonly Step[],
): Ruling {
  const notes = { confidential: false, lastPromptId: position.lastPromptId, controls: [] as Ruling['controls'] };
  let ids = 0;
  const newId = (): string => `${position.lastNumber + 1}.${(ids += 1)}`;
  const nextNumber = (): number => (notes.lastPromptId += 1);
  const contextAt = (state: State): Context => ({
    game,
    state,
    actor,
    dice,
    now,
    newId,
    nextNumber,
    interpret,
    catalog: catalogOf(game, state),
    reserved: reservedNames(game),
    byGm: actor.role === 'gm',
    secret: false,
    planOnly,
    depth: 0,
    // Named here so that no copy of a context has to grow, which V8 does slowly.
    character: undefined,
    prompt: undefined,
    after: (events) => evolve(game, state, events),
    openPrompt: (prompt) => ({ type: 'prompt-opened', prompt: { id: nextNumber(), ...prompt } }),
    announce: (about, notice) => ({
      type: 'announced',
      card: {
        id: newId(),
        by: about?.name ?? '',
        color: about?.color ?? NEUTRAL_COLOR,
        ...(about ? { characterId: about.id } : {}),
        dice: [],
        steps: [],
        verdict: '',
        effects: [],
        ...notice,
      },
    }),
    markConfidential: () => void (notes.confidential = true),
  });

  let { state } = position;
  const events: Event[] = [];
  const messages: string[] = [];
  for (const [index, step] of steps.entries()) {
    const verdict = step(contextAt(state));
    if (isRefusal(verdict)) return { verdict, failedAt: index, ...notes };
    const refusal = verdict.kind === 'action' && whyNoRoom(game, state, verdict.events);
    if (refusal) return { verdict: refusal, failedAt: index, ...notes };
    if (steps.length === 1) return { verdict: planOnly ? verdict : unlessIdle(game, state, verdict), ...notes };

    if (verdict.kind === 'action') {
      state = evolve(game, state, verdict.events);
      events.push(...verdict.events);
      messages.push(verdict.message);
    } else if (verdict.kind === 'control' && !verdict.control.alone) notes.controls.push(verdict);
    else return { verdict: notOneOfSeveral(verdict), failedAt: index, ...notes };
  }
  const whole = { kind: 'action', events, message: sentences(messages) } as const;
  const ifIdle = notes.controls.length > 0 ? whole.message : UNCHANGED;
  return { verdict: unlessIdle(game, position.state, whole, ifIdle), ...notes };
}

function notOneOfSeveral(verdict: Verdict): Refusal {
  if (!isRefusal(verdict) && verdict.kind === 'flavor') {
    return refuse('bad-argument', `Say who rolls it: type !as NAME ${verdict.roll.move}.`);
  }
  const name = !isRefusal(verdict) && verdict.kind === 'control' ? `!${verdict.control.name}` : 'A question';
  return refuse('bad-argument', `${name} cannot be one of several commands: send it on its own.`);
}

function stepOf(text: string): Step {
  return (context) => {
    if (text.length > LIMITS.commandLength) {
      return refuse('limit', `A command may be at most ${LIMITS.commandLength} characters long: shorten it.`);
    }
    const { actor, state } = context;
    if (actor.role === 'player' && findCharacter(state, actor.characterId)?.benched) {
      return refuse('forbidden', `${actor.name} is on the bench today: ask the GM to bring them in.`);
    }
    const words = splitWords(text);
    return isRefusal(words) ? words : interpret(context, words);
  };
}

/** Decides what a command, or several as one action, would do. It changes nothing. */
export function judge(situation: Situation, text: string | readonly string[]): Ruling {
  const texts = typeof text === 'string' ? [text] : text;
  const wrongCount = (): Refusal => refuse('limit', `Send from 1 to ${LIMITS.commandsPerAction} commands at once.`);
  return judgeSteps(
    situation,
    texts.length < 1 || texts.length > LIMITS.commandsPerAction ? [wrongCount] : texts.map(stepOf),
  );
}
