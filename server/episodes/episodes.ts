import { shorten } from '../../shared/engine/phrasing.ts';
import { refuse, type Refusal } from '../../shared/engine/refusal.ts';
import { episodeName, timecode } from '../../shared/views/episodes.ts';
import { episodesOf, type Context } from './context.ts';
import type { Episode } from './records.ts';

const MAX_EPISODES = 999;
/** An episode that has been silent for this long was left running by mistake. */
const FORGOTTEN_AFTER_MS = 6 * 60 * 60 * 1000;

export const runningOf = (episodes: readonly Episode[]): Episode | undefined =>
  episodes.find(({ endedAt }) => endedAt === undefined);

export function findEpisode(episodes: readonly Episode[], typed: unknown): Episode | Refusal {
  const found = episodes.find(({ number }) => String(number) === typed);
  if (found) return found;
  const latest = episodes.at(-1);
  const advice = latest
    ? `give its number, such as ${latest.number} for the latest`
    : 'this campaign has none until you type !episode start';
  return refuse('unknown-name', `There is no episode "${shorten(String(typed), 24)}": ${advice}.`);
}

function readClocks(context: Context, campaign: number, number: number, into: 'startReading' | 'endReading'): void {
  context.later("reading OBS's clocks", async () => {
    const reading = await context.recorders.clocks();
    if (reading.recordingMs === undefined && reading.streamMs === undefined) return;
    context.later("storing OBS's clocks", () =>
      context.episodes.change(campaign, String(number), () => ({ [into]: reading })),
    );
  });
}

export function startEpisode(context: Context, campaign: number, title: string): string | Refusal {
  const episodes = episodesOf(context, campaign);
  const running = runningOf(episodes);
  if (running) {
    return refuse('against-rules', `Episode ${running.number} is still running: end it first with !episode end.`);
  }
  if (episodes.length >= MAX_EPISODES) {
    return refuse('limit', `A campaign holds at most ${MAX_EPISODES} episodes: delete one, or start a new campaign.`);
  }
  const episode: Episode = {
    number: (episodes.at(-1)?.number ?? 0) + 1,
    title,
    startedAt: context.clock.wall(),
    afterEntry: context.table.desk().log[0]?.number ?? 0,
  };
  context.episodes.put(campaign, String(episode.number), episode);
  readClocks(context, campaign, episode.number, 'startReading');
  return `Started ${episodeName(episode)}.`;
}

export function endEpisode(context: Context, campaign: number): string | Refusal {
  const running = runningOf(episodesOf(context, campaign));
  if (!running) return refuse('against-rules', 'No episode is running: start one with !episode start.');
  const [entry] = context.table.desk().log;
  const [moment] = context.moments.newestFirst(campaign);
  const lastActive = Math.max(running.startedAt, entry?.at ?? 0, moment?.at ?? 0);
  const now = context.clock.wall();
  const forgotten = now - lastActive > FORGOTTEN_AFTER_MS;
  const endedAt = forgotten ? lastActive : Math.max(now, lastActive);
  context.episodes.put(campaign, String(running.number), { ...running, endedAt, lastEntry: entry?.number ?? 0 });
  if (!forgotten) readClocks(context, campaign, running.number, 'endReading');
  const when = forgotten ? ', at the last thing that happened in it' : '';
  return `Ended episode ${running.number} after ${timecode(endedAt - running.startedAt)}${when}.`;
}

/** Takes back the end of the latest episode. What was played since then falls inside it. */
export function resumeEpisode(context: Context, campaign: number, episode: Episode): Refusal | undefined {
  if (episodesOf(context, campaign).at(-1)?.number !== episode.number) {
    return refuse('against-rules', 'Only the latest episode can be resumed: delete the later ones first.');
  }
  const open = { endedAt: undefined, lastEntry: undefined, endReading: undefined };
  context.episodes.put(campaign, String(episode.number), { ...episode, ...open });
  return undefined;
}
