import { sentences } from '../../shared/engine/phrasing.ts';
import type { Roll } from '../../shared/views/card.ts';

/** "9, Mixed", or "8 against 10, Success" where low is good. */
export const resultText = ({ total, goal, verdict }: Roll): string =>
  `${total}${goal === undefined ? '' : ` against ${goal}`}${verdict && `, ${verdict}`}`;

export function viewerRollText(roll: Roll): { text: string; brief: string } {
  const brief = `@${roll.by} ${roll.title}: ${resultText(roll)}`;
  return { brief, text: sentences([brief, ...roll.effects]) };
}
