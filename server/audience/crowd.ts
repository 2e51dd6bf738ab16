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
const KEY_START = 'crowd-';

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
  endsAt: number;
}

export interface Crowd {
  isRolling(): boolean;
  open(call: Call): void;
  /** Whether this viewer has been called to roll and has yet to. */
  invites(userId: string): boolean;
  add(roll: ViewerRoll): void;
  /** Returns the verdict, if anybody rolled. */
  finish(): string | undefined;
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

/**
 * Many viewers' rolls as one live tally that ends in one result. In a long flood the next tally is already counting
 * while that result is on screen.
 */
export function createCrowd({ table, clock, dice, settings, vocabulary, replies, changed }: ChatContext): Crowd {
  const timeUp = createAlarm(clock);
  const showing = createAlarm(clock);
  let rolling: Round | undefined;
  let finished: Round | undefined;
  let opened = 0;

  function announceResult(round: Round): void {
    const middle = middleOf(round);
    if (!middle) return;
    const text = `Chat rolls ${round.move.title}: ${middle.verdict}, from ${countOf(round.tally.size(), 'roll')}.`;
    replies.afterStream(round.endsAt - RESULT_SHOWS_MS, { rank: 'notice', key: round.id, text });
  }

  function finish(): string | undefined {
    const round = rolling;
    const middle = round && middleOf(round);
    rolling = undefined;
    timeUp.cancel();
    replies.withdraw(({ key }) => key !== undefined && key === round?.id);
    if (round && middle) {
      finished = { ...round, endsAt: clock.monotonic() + RESULT_SHOWS_MS };
      announceResult(finished);
      showing.set(RESULT_SHOWS_MS, changed);
    }
    changed();
    return middle?.verdict;
  }

  function dismiss(): void {
    rolling = undefined;
    timeUp.cancel();
    showing.cancel();
    replies.withdraw(({ key }) => key?.startsWith(KEY_START) ?? false);
  }

  table.on('switched', () => {
    finished = undefined;
    dismiss();
  });

  return {
    isRolling: () => rolling !== undefined,
    open(call) {
      const { game, state } = table.snapshot();
      const seconds = call.seconds ?? settings.get().crowdSeconds;
      // Viewers see the call only after the stream's delay.
      const lasts = seconds * 1000 + (call.invited ? delayMs(state) : 0);
      const [now, { outcomes }] = [clock.monotonic(), game];
      const id = `${KEY_START}${now}-${(opened += 1)}`;
      rolling = { ...call, id, outcomes, tally: createTally(outcomes.length), endsAt: now + lasts };
      timeUp.set(lasts, finish);
      changed();
      if (!call.invited) return;
      showing.cancel();
      const command = vocabulary.spell(call.move.name);
      const who = settings.get().flavor === 'subscribers' ? 'Subscribers' : 'Everybody';
      const text = `${call.raid ? 'Welcome, raiders! ' : ''}${who}, type ${command} in the next ${seconds} seconds.`;
      if (command) replies.afterStream(now, { rank: 'notice', key: id, text });
    },
    invites: (userId) => rolling !== undefined && rolling.invited && !rolling.tally.has(userId),
    add(rolled) {
      if (!rolling) return;
      // Whatever a viewer typed, it counts as a throw of the crowd's move.
      const { name, forShow } = rolling.move;
      const { outcome } =
        rolled.roll.move === name ? rolled.roll : forShow.judge(forShow.dice.map((sides) => dice(sides)));
      const column = rolling.outcomes.findIndex((each) => each.outcome === outcome);
      if (column >= 0) rolling.tally.add(rolled, column);
    },
    finish,
    result() {
      const middle = finished && middleOf(finished);
      return finished && middle && { id: finished.id, verdict: middle.verdict, count: finished.tally.size() };
    },
    remove(removal) {
      if (removal === 'everyone') return dismiss();
      const before = finished?.tally.size();
      for (const round of [rolling, finished]) {
        round?.tally.remove(removal);
        if (round?.raid && isRemoved(round.raid.from, removal)) round.raid = undefined;
      }
      if (!finished || finished.tally.size() === before) return;
      if (replies.withdraw(({ key }) => key === finished?.id)) announceResult(finished);
    },
    view() {
      const middle = finished && showing.isSet() ? middleOf(finished) : undefined;
      const round = middle ? finished : rolling;
      if (!round) return undefined;
      const { id, raid, move, outcomes, tally, endsAt } = round;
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
