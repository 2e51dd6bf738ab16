import * as z from 'zod';
import { listOf } from '../../../../shared/engine/text/phrasing.ts';
import { refuse, type Refusal } from '../../../../shared/engine/refusal.ts';
import type { OptionView, PromptView } from '../../../../shared/engine/views/scene.ts';
import { TIME_LEFT } from './countdown.ts';
import type { Tally } from './tally.ts';

export const BALLOT = z.object({
  promptId: z.int(),
  /** As they were when the vote opened, so that the numbers never shift under the voters. */
  options: z.array(z.object({ id: z.string(), value: z.string().optional() })).max(99),
  command: z.string().max(100),
  time: TIME_LEFT,
});

export interface Ballot extends Omit<z.infer<typeof BALLOT>, 'time'> {
  /** As it is now: a spend can change what an option does, or take it away. */
  prompt: PromptView;
  tally: Tally;
  startsAt: number;
}

/** By number, less one. */
export const offeredOn = ({ prompt, options }: Ballot): (OptionView | undefined)[] =>
  options.map(({ id, value }) => prompt.options.find((each) => each.id === id && each.value === value));

export function optionOn(ballot: Ballot, number: number): OptionView | Refusal {
  const { length } = ballot.options;
  if (!(number >= 1 && number <= length)) return refuse('bad-argument', `Name an option from 1 to ${length}.`);
  return (
    offeredOn(ballot)[number - 1] ?? refuse('against-rules', `Option ${number} is no longer offered: pick another.`)
  );
}

/** The numbers of the options with the most votes, among those that are still offered. */
export function leadersOf(ballot: Ballot): number[] {
  const counts = offeredOn(ballot).map((option, index) => (option && ballot.tally.counts[index]) ?? 0);
  return counts.flatMap((votes, index) => (votes > 0 && votes === Math.max(...counts) ? [index + 1] : []));
}

export function winnerOf(ballot: Ballot): number | Refusal {
  const leaders = leadersOf(ballot);
  const [first, second] = leaders;
  if (first !== undefined && second === undefined) return first;
  const nobody = `Nobody has voted${ballot.tally.size() > 0 ? ' for what is still offered' : ''}`;
  const cause = first ? `Options ${listOf(leaders.map(String), 'and')} are tied` : nobody;
  const example = first ?? offeredOn(ballot).findIndex(Boolean) + 1;
  return refuse('ambiguous', `${cause}: pick one, as in !ballot confirm ${example}.`);
}
