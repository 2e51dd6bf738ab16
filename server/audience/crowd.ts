import type { Move, Outcome } from '../../shared/engine/command.ts';
import { countOf } from '../../shared/engine/phrasing.ts';
import { delayMs } from '../../shared/engine/settings.ts';
import type { CrowdView } from '../../shared/views/chat.ts';
import { createAlarm } from '../chat/alarm.ts';
import type { ChatContext } from '../chat/context.ts';
import { isRemoved, type Author, type Removal } from '../chat/events.ts';
import type { ViewerRoll } from '../store/types.ts';
import { createTally, type Tally } from './tally.ts';

const RESULT_SHOWS_MS = 8000;
const REPLY_KEY = 'crowd';

export interface Call {
  move: Move;
  /** The GM or a raid called for it, so it is open even to viewers on cooldown. */
  invited: boolean;
  seconds?: number;
  raid?: { name: string; from: Author };
}

interface Round extends Call {
  id: string;
  outcomes: readonly Outcome[];
  tally: Tally;
  phase: 'rolling' | 'showing' | 'over';
  endsAt: number;
}

export interface Crowd {
  phase(): Round['phase'];
  open(call: Call): void;
  /** Whether this viewer has been called to roll and has yet to. */
  invites(userId: string): boolean;
  add(roll: ViewerRoll): void;
  finish(): void;
  /** The latest crowd roll that came to a result. */
  result(): { id: string; verdict: string; count: number } | undefined;
  remove(removal: Removal): void;
  view(): CrowdView | undefined;
}

/** The middle roll, with all of them in order. Between two, chat gets the better. */
function middleOf({ outcomes, tally }: Round): Outcome | undefined {
  let passed = 0;
  return tally.size() === 0
    ? undefined
    : outcomes.find((_, column) => (passed += tally.counts[column] ?? 0) * 2 >= tally.size());
}

/** Many viewers' rolls as one live tally that ends in one result. */
export function createCrowd({ table, clock, dice, settings, vocabulary, replies, changed }: ChatContext): Crowd {
  const alarm = createAlarm(clock);
  let round: Round | undefined;
  let finished: Round | undefined;
  let opened = 0;

  function announce(shownAt: number, text: string): void {
    replies.afterStream(shownAt, { rank: 'notice', key: REPLY_KEY, text });
  }

  function announceResult(of: Round): void {
    const middle = middleOf(of);
    const rolls = countOf(of.tally.size(), 'roll');
    if (middle) announce(of.endsAt - RESULT_SHOWS_MS, `Chat rolls ${of.move.title}: ${middle.verdict}, from ${rolls}.`);
  }

  function dismiss(): void {
    alarm.cancel();
    if (round) round.phase = 'over';
    round = undefined;
    changed();
  }

  function finish(): void {
    if (!round || round.tally.size() === 0) return dismiss();
    finished = Object.assign(round, { phase: 'showing', endsAt: clock.now() + RESULT_SHOWS_MS } as const);
    announceResult(finished);
    alarm.set(RESULT_SHOWS_MS, dismiss);
    changed();
  }

  table.on('switched', () => {
    finished = undefined;
    dismiss();
  });

  return {
    phase: () => round?.phase ?? 'over',
    open(call) {
      const { game, state } = table.snapshot();
      const seconds = call.seconds ?? settings.get().crowdSeconds;
      // Viewers see the call only after the stream's delay.
      const lasts = seconds * 1000 + (call.invited ? delayMs(state) : 0);
      const [now, { outcomes }] = [clock.now(), game];
      const id = `crowd-${now}-${(opened += 1)}`;
      round = { ...call, id, outcomes, tally: createTally(outcomes.length), phase: 'rolling', endsAt: now + lasts };
      alarm.set(lasts, finish);
      const command = vocabulary.spell(call.move.name);
      if (call.invited && command) {
        const greeting = call.raid ? 'Welcome, raiders!' : 'Everybody roll!';
        announce(now, `${greeting} Type ${command} in the next ${seconds} seconds.`);
      }
      changed();
    },
    invites: (userId) => round?.phase === 'rolling' && round.invited && !round.tally.has(userId),
    add({ roll, ...author }) {
      if (round?.phase !== 'rolling') return;
      // Whatever a viewer typed, it counts as a throw of the crowd's move.
      const plan = round.move.forShow;
      const { outcome } = roll.move === round.move.name ? roll : plan.judge(plan.dice.map((sides) => dice(sides)));
      const column = round.outcomes.findIndex((each) => each.outcome === outcome);
      if (column >= 0) round.tally.add(author, column);
    },
    finish,
    result() {
      const middle = finished && middleOf(finished);
      return finished && middle && { id: finished.id, verdict: middle.verdict, count: finished.tally.size() };
    },
    remove(removal) {
      if (removal === 'everyone') {
        replies.withdraw(({ key }) => key === REPLY_KEY);
        return dismiss();
      }
      const before = finished?.tally.size();
      round?.tally.remove(removal);
      finished?.tally.remove(removal);
      if (round?.raid && isRemoved(round.raid.from, removal)) round.raid = undefined;
      if (!finished || finished.tally.size() === before || round?.phase === 'rolling') return;
      if (replies.withdraw(({ key }) => key === REPLY_KEY)) announceResult(finished);
      if (finished.tally.size() === 0) dismiss();
    },
    view() {
      if (!round) return undefined;
      const { id, raid, move, outcomes, tally, phase, endsAt } = round;
      const middle = phase === 'showing' ? middleOf(round) : undefined;
      return {
        id,
        title: raid ? `Raid from ${raid.name}` : `Chat rolls ${move.title}`,
        command: vocabulary.spell(move.name),
        count: tally.size(),
        tally: outcomes.map(({ verdict, tone }, column) => ({ verdict, tone, count: tally.counts[column] ?? 0 })),
        endsAt,
        result: middle && { verdict: middle.verdict, tone: middle.tone },
      };
    },
  };
}
