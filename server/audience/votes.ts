import { BALLOT_CANCEL, BALLOT_CONFIRM, BALLOT_OPEN, VOTE } from '../../shared/controls/chat.ts';
import { listOf } from '../../shared/engine/phrasing.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { delayMs } from '../../shared/engine/settings.ts';
import { quote } from '../../shared/engine/words.ts';
import type { VoteView } from '../../shared/views/chat.ts';
import type { PromptView } from '../../shared/views/scene.ts';
import { createAlarm } from '../chat/alarm.ts';
import type { ChatContext } from '../chat/context.ts';
import type { Author, Removal } from '../chat/events.ts';
import type { Mutes } from './mutes.ts';
import { createTally, type Tally } from './tally.ts';

const REPLY_KEY = 'vote';
const NO_VOTE = refuse('against-rules', 'No vote is open: the GM starts one with !ballot open.');

interface Ballot {
  /** As it was when the vote opened, so that the numbers never shift under the voters. */
  prompt: PromptView;
  command: string;
  tally: Tally;
  startsAt: number;
  endsAt: number;
}

export interface Votes {
  cast(voter: Author, number: number): string | Refusal;
  remove(removal: Removal): void;
  cancel(): void;
  view(): VoteView | undefined;
}

/** The numbers of the options with the most votes. */
const leadersOf = ({ tally: { counts } }: Ballot): number[] =>
  counts.flatMap((votes, index) => (votes > 0 && votes === Math.max(...counts) ? [index + 1] : []));

function winnerOf(ballot: Ballot): number | Refusal {
  const leaders = leadersOf(ballot);
  const [first, second] = leaders;
  if (first !== undefined && second === undefined) return first;
  const cause = first ? `Options ${listOf(leaders.map(String), 'and')} are tied` : 'Nobody has voted';
  return refuse('ambiguous', `${cause}: pick one, as in !ballot confirm ${first ?? 1}.`);
}

/** Chat's vote on one open prompt. It only advises: the GM's confirmation is an ordinary answer to the prompt. */
export function createVotes(context: ChatContext, mutes: Mutes, whyChatIsDeaf: () => Refusal | undefined): Votes {
  const { table, clock, settings, vocabulary, replies, changed } = context;
  const alarm = createAlarm(clock);
  let ballot: Ballot | undefined;

  function drop(): void {
    ballot = undefined;
    alarm.cancel();
    replies.withdraw(({ key }) => key === REPLY_KEY);
    changed();
  }

  function cast(voter: Author, number: number): string | Refusal {
    const now = clock.monotonic();
    if (!ballot || now < ballot.startsAt || now >= ballot.endsAt) return NO_VOTE;
    const { options } = ballot.prompt;
    if (!options[number - 1]) return refuse('bad-argument', `Vote with a number from 1 to ${options.length}.`);
    if (mutes.has(voter)) return refuse('forbidden', 'That viewer is muted.');
    if (!ballot.tally.add(voter, number - 1)) return refuse('against-rules', 'Each viewer has one vote.');
    changed();
    return `Voted for option ${number}.`;
  }

  table.on('switched', drop);
  table.on('entry', () => {
    if (ballot && !table.snapshot().state.prompts.some(({ id }) => id === ballot?.prompt.id)) drop();
  });

  table.handle(VOTE, ({ option }, { submission: { sender } }) =>
    cast(
      sender.via === 'chat' ? sender : { login: '', userId: sender.via === 'phone' ? sender.characterId : 'gm' },
      option,
    ),
  );

  table.handle(BALLOT_OPEN, ({ prompt: id, seconds = settings.get().voteSeconds }) => {
    const deaf = whyChatIsDeaf();
    if (deaf) return deaf;
    if (ballot) return refuse('against-rules', 'Chat has a vote already: use !ballot confirm or !ballot cancel first.');
    const command = vocabulary.spell(VOTE.name);
    if (!command) return refuse('against-rules', "!vote is switched off: switch it on in chat's settings.");
    const { scene, state } = table.snapshot();
    const prompt = scene.prompts.find((each) => each.options.length > 1 && (id === undefined || each.id === id));
    if (!prompt) {
      const cause = id === undefined ? 'No choice is open' : `#${id} is not an open choice`;
      return refuse('against-rules', `${cause}: chat can vote on a prompt with two or more options.`);
    }
    // The choice may come from a roll whose dice have yet to land.
    const startsAt = replies.revealedAt();
    const endsAt = startsAt + seconds * 1000 + delayMs(state);
    ballot = { prompt, command, tally: createTally(prompt.options.length), startsAt, endsAt };
    alarm.set(startsAt - clock.monotonic(), () => {
      alarm.set(endsAt - clock.monotonic(), changed);
      changed();
    });
    const options = prompt.options.map(({ label }, index) => `${command} ${index + 1} ${label}`).join(' · ');
    replies.afterStream(startsAt, {
      rank: 'notice',
      key: REPLY_KEY,
      text: `Chat decides for ${prompt.for}: ${options}`,
    });
    changed();
    return `Chat has ${seconds} seconds to vote for ${prompt.for}.`;
  });

  table.handle(BALLOT_CONFIRM, ({ option: overruling, value: typed }, { submission }) => {
    if (!ballot) return NO_VOTE;
    const { prompt } = ballot;
    const leaders = leadersOf(ballot);
    const number = overruling ?? winnerOf(ballot);
    if (isRefusal(number)) return number;
    const option = prompt.options[number - 1];
    if (!option) return refuse('bad-argument', `Name an option from 1 to ${prompt.options.length}.`);
    const value = option.input ? typed : option.value;
    if (option.input && value === undefined) {
      return refuse('bad-argument', `"${option.label}" needs a value: use !ballot confirm ${number} value=…`);
    }
    const pick = value === undefined ? option.id : `${option.id}=${quote(value)}`;
    const answer = table.submit({ ...submission, text: `!choose #${prompt.id} ${pick}` });
    if (answer.reply.ok) {
      const who = leaders.includes(number) ? 'Chat has chosen' : 'The GM has chosen instead';
      replies.afterStream(answer.revealAt, { rank: 'notice', entry: answer.entry, text: `${who}: ${option.label}` });
    }
    return answer;
  });

  table.handle(BALLOT_CANCEL, () => {
    if (!ballot) return NO_VOTE;
    drop();
    return 'The vote is cancelled, and its prompt is still open.';
  });

  return {
    cast,
    cancel: drop,
    remove: (removal) => ballot?.tally.remove(removal),
    view() {
      if (!ballot || clock.monotonic() < ballot.startsAt) return undefined;
      const { prompt, command, tally, startsAt, endsAt } = ballot;
      return {
        id: `vote-${prompt.id}-${startsAt}`,
        promptId: prompt.id,
        title: `${prompt.for}: ${prompt.title}`,
        command,
        options: prompt.options.map(({ label }, index) => ({
          number: index + 1,
          label,
          votes: tally.counts[index] ?? 0,
        })),
        endsAt,
        closed: clock.monotonic() >= endsAt,
      };
    },
  };
}
