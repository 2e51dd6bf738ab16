import type { RollView, Tone } from './card.ts';
import type { Light } from './desk.ts';

/** A viewer's roll in the lane. Its one effect is a line of flavor text. */
export interface LaneRoll {
  roll: RollView;
  endsAt: number;
}

export interface CrowdView {
  id: string;
  /** "Chat rolls Defend", "Raid from Ann" */
  title: string;
  count: number;
  /** One bar per outcome, best first. */
  tally: { verdict: string; tone: Tone; count: number }[];
  /** When rolling stops; once there is a result, when the tally leaves the screen. */
  endsAt: number;
  result?: { verdict: string; tone: Tone };
}

export interface VoteView {
  id: string;
  promptId: number;
  title: string;
  /** What viewers type, less the number: "!vote". */
  command: string;
  options: { number: number; label: string; votes: number }[];
  endsAt: number;
  /** Voting is over and the GM has yet to confirm. */
  closed: boolean;
}

/** Everything that viewers have on screen, whole each time. Times are on the server's clock. */
export interface ViewersUpdate {
  now: number;
  /** Newest first. */
  lane: LaneRoll[];
  crowd?: CrowdView;
  vote?: VoteView;
}

export interface ChatStatus {
  light: Light;
  channel?: string;
}
