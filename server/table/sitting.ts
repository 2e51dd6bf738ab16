import type { Game } from '../../shared/engine/game.ts';
import {
  actionAt,
  checkpointed,
  loadPosition,
  type Advance,
  type Entry,
  type Log,
  type Position,
} from '../../shared/engine/history.ts';
import { memoryLog } from '../../shared/engine/memory-log.ts';
import { GAMES } from '../../shared/games/index.ts';
import type { CampaignView, DeskView, LogLine } from '../../shared/views/desk.ts';
import type { Campaigns } from '../store/campaigns.ts';
import { ifDiskAllows, StorageError } from '../store/types.ts';

const LOG_LINES = 60;
/** Rebuilt checkpoints: how many, and how many entries apart. */
const REBUILT = { count: 8, apart: 64 } as const;

/** One campaign while it is being played, for real or on a scratch copy. */
export interface Sitting {
  campaign: CampaignView;
  game: Game;
  log: Log;
  position: Position;
  rehearsing: boolean;
  /** Oldest first. */
  recent: LogLine[];
  /** Throws unless the entry is stored. */
  store(seq: number, advance: Advance): void;
}

function withLine(lines: readonly LogLine[], entry: Entry): LogLine[] {
  const { number, at, kind, by, message } = entry;
  const marked = lines.map((line) =>
    entry.kind !== 'action' && line.number === entry.target ? { ...line, undone: entry.kind === 'undo' } : line,
  );
  return [...marked, { number, at, kind, by, message, undone: false }].slice(-LOG_LINES);
}

export const advanced = (sitting: Sitting, { entry, position }: Advance): Sitting => ({
  ...sitting,
  position: checkpointed(position),
  recent: withLine(sitting.recent, entry),
});

/** After an update or an import there are none, and with one only at the end, each undo would replay the whole log. */
function rebuildCheckpoints(campaigns: Campaigns, campaign: number, game: Game, log: Log): void {
  const last = log.lastNumber();
  for (let number = last - REBUILT.count * REBUILT.apart; number < last; number += REBUILT.apart) {
    if (number > 0) campaigns.checkpoint(campaign, loadPosition(game, { ...log, lastNumber: () => number }));
  }
}

export function sitDown(campaigns: Campaigns, campaign: CampaignView): Sitting {
  const game = GAMES.find(({ id }) => id === campaign.game);
  if (!game) throw new StorageError(`${campaign.name} is played with rules that this version lacks: update Tablecue.`);
  const log = campaigns.log(campaign.id);
  // Checkpoints are only a cache: a campaign still opens on a disk that takes no more.
  if (!campaigns.hasCheckpoints(campaign.id)) ifDiskAllows(() => rebuildCheckpoints(campaigns, campaign.id, game, log));
  const loaded = loadPosition(game, log);
  const position = ifDiskAllows(() => campaigns.checkpoint(campaign.id, loaded)) ? checkpointed(loaded) : loaded;
  let recent: LogLine[] = [];
  for (let number = Math.max(1, position.lastNumber - LOG_LINES + 1); number <= position.lastNumber; number += 1) {
    recent = withLine(recent, log.entry(number));
  }
  return {
    campaign,
    game,
    log,
    position,
    recent,
    rehearsing: false,
    store(seq, advance) {
      campaigns.append(campaign.id, seq, advance.entry);
      campaigns.checkpoint(campaign.id, advance.position);
    },
  };
}

export function scratchCopyOf(real: Sitting): Sitting {
  const log = memoryLog(real.position.state, real.position.lastNumber + 1);
  const position = { ...real.position, head: 0, undone: [], sinceCheckpoint: 0 };
  return { ...real, log, position, recent: [], rehearsing: true, store: (_seq, advance) => log.append(advance) };
}

export function historyView({ log, position, recent }: Sitting): Pick<DeskView, 'log' | 'undo' | 'redo'> {
  const messageAt = (number: number): string =>
    recent.find((line) => line.number === number)?.message ?? actionAt(log, number).message;
  const nextRedo = position.undone.at(-1);
  return {
    log: recent.toReversed(),
    ...(position.head > 0 ? { undo: messageAt(position.head) } : {}),
    ...(nextRedo === undefined ? {} : { redo: messageAt(nextRedo) }),
  };
}
