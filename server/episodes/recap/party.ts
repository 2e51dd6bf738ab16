import type { HarmLine, Luck, Recap, RecapCharacter } from '../../../shared/views/episodes.ts';
import { paced } from '../paced.ts';
import { episodeView, holdsEntry, timeInto, type Episode } from '../records.ts';
import type { Line, Member } from './ledger.ts';

/** A harm line keeps the lowest, highest and last level within each of this many columns. */
const COLUMNS = 100;
const DEATHS_PER_LINE = 20;

interface Tally {
  member: Member;
  harm?: HarmLine;
  rolls: number;
  successes: number;
  expected: number;
  variance: number;
}

const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;
const columnOf = (x: number): number => Math.floor(x * COLUMNS);

function plot(points: HarmLine['points'], x: number, level: number): void {
  if (points.at(-1)?.[1] === level) return;
  points.push([x, level]);
  const crowd = points.slice(-4);
  if (crowd.length < 4 || crowd.some(([each]) => columnOf(each) !== columnOf(x))) return;
  const levels = crowd.map(([, each]) => each);
  const extremes = [levels.indexOf(Math.min(...levels)), levels.indexOf(Math.max(...levels))];
  const spare = [1, 2, 0].find((index) => !extremes.includes(index)) ?? 0;
  points.splice(spare - crowd.length, 1);
}

function follow(tally: Tally, member: Member, x: number): void {
  const { meter } = member;
  if (meter) {
    const { points = [], deaths = [], worst = meter.value } = tally.harm ?? {};
    plot(points, x, meter.max > 0 ? rounded(Math.min(1, Math.max(0, meter.value / meter.max))) : 0);
    if (member.dead && !tally.member.dead && deaths.length < DEATHS_PER_LINE) deaths.push(x);
    const worse = meter.style === 'clock' ? Math.max : Math.min;
    tally.harm = { ...meter, points, deaths, until: 1, worst: worse(worst, meter.value) };
  }
  tally.member = member;
}

/** More than one standard deviation from what the odds promised counts as luck. */
function luckOf({ rolls, successes, expected, variance }: Tally): Luck | undefined {
  if (rolls === 0) return undefined;
  const beyond = Math.abs(successes - expected) > Math.sqrt(variance) + 1e-9;
  const verdict = beyond ? (successes > expected ? 'lucky' : 'unlucky') : 'even';
  return { rolls, successes, expected: rounded(expected), verdict };
}

function characterOf(tally: Tally): RecapCharacter {
  const { id, name, player, color, dead } = tally.member;
  return { id, name, player: player || undefined, color, dead, harm: tally.harm, luck: luckOf(tally) };
}

/** Harm over time and luck, for an episode or with none for the whole campaign. */
export async function summarizeParty(
  all: readonly Line[],
  episode: Episode | undefined,
): Promise<Pick<Recap, 'party' | 'rolls' | 'spanMs'>> {
  // Only what the audience saw takes room, so that a secret roll moves nothing.
  const lines = all.filter(
    ({ number, rolls, party }, index) =>
      (!episode || holdsEntry(episode, number)) && (rolls.length > 0 || party !== all[index - 1]?.party),
  );
  const spanMs = episode && Math.max(0, episodeView(episode).lengthMs ?? timeInto(episode, lines.at(-1) ?? { at: 0 }));
  const placeOf = (line: Line, index: number): number =>
    episode && spanMs ? Math.min(1, timeInto(episode, line) / spanMs) : index / lines.length;
  const tallies = new Map<string, Tally>();
  let party: readonly Member[] = [];
  let [x, index, rolls] = [0, 0, 0];

  function seat(next: readonly Member[]): void {
    for (const { id } of party) {
      const harm = tallies.get(id)?.harm;
      if (harm && !next.some((member) => member.id === id)) harm.until = x;
    }
    for (const member of next) {
      const tally = tallies.get(member.id) ?? { member, rolls: 0, successes: 0, expected: 0, variance: 0 };
      tallies.set(member.id, tally);
      if (!party.includes(member)) follow(tally, member, x);
    }
    party = next;
  }

  if (episode) seat(all[all.filter(({ number }) => number <= episode.afterEntry).length - 1]?.party ?? []);
  for await (const page of paced(lines, 500)) {
    for (const line of page) {
      x = Math.max(x, rounded(placeOf(line, index++)));
      if (line.party !== party) seat(line.party);
      rolls += line.rolls.length;
      for (const { characterId = '', chance, success } of line.rolls) {
        const tally = tallies.get(characterId);
        if (!tally || chance === undefined) continue;
        tally.rolls += 1;
        tally.successes += Number(success);
        tally.expected += chance;
        tally.variance += chance * (1 - chance);
      }
    }
  }
  // Someone who left without rolling or being hurt was a typo, or was benched as the show began.
  const tookPart = ({ member, rolls, harm }: Tally): boolean =>
    party.includes(member) || rolls > 0 || member.dead || (harm?.points.length ?? 0) > 1;
  return { rolls, spanMs, party: [...tallies.values()].filter(tookPart).map(characterOf) };
}
