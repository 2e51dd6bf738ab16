import * as z from 'zod';
import { steadyOf, type Dated } from '../../shared/engine/log/dated.ts';
import type { Clock } from '../common/clock.ts';
import type { Store } from '../store/store.ts';
import { ifDiskAllows } from '../store/types.ts';

/** Below this, the two clocks have only wandered apart. */
const CHANGE_MS = 1000;
const DRIFT = z.object({ ms: z.number() });

/** Dates what happens in a campaign. From the first call its steady time keeps pace with the monotonic clock. */
export function createDates(store: Store, clock: Clock): (campaign: number, notBefore?: number) => Dated {
  const drifts = store.records('clock', DRIFT);
  const known = new Map<number, { driftMs: number; ahead: number }>();

  /** A date that was set back while Tablecue was stopped shows only in what is stored. */
  function load(campaign: number): { driftMs: number; ahead: number } {
    const driftMs = drifts.get(campaign, 'drift')?.ms ?? 0;
    const log = store.campaigns.log(campaign);
    const entries = [log.lastNumber()].filter(Boolean).map((number) => log.entry(number));
    const rolls = store.viewerRolls.latest(campaign, 1).map(({ roll }) => roll);
    const latest = Math.max(...[...entries, ...rolls].map(steadyOf));
    return { driftMs, ahead: Math.max(clock.wall() + driftMs, latest) - clock.monotonic() };
  }

  return (campaign, notBefore = -Infinity) => {
    const own = known.get(campaign) ?? load(campaign);
    known.set(campaign, own);
    const [at, now] = [clock.wall(), clock.monotonic()];
    own.ahead = Math.max(own.ahead, notBefore - now);
    const driftMs = now + own.ahead - at;
    if (Math.abs(driftMs - own.driftMs) >= CHANGE_MS) {
      own.driftMs = driftMs;
      ifDiskAllows(() => drifts.put(campaign, 'drift', { ms: driftMs }));
    }
    return own.driftMs === 0 ? { at } : { at, steadyAt: at + own.driftMs };
  };
}
