import * as z from 'zod';
import type { Services } from '../../services.ts';
import { ifDiskAllows } from '../../store/types.ts';
import type { Session } from './session.ts';

/** How long a reading waits for a stream that was found running to be measured. */
const MEASURE_LIMIT_MS = 12_000;
/** A pace that is no round number is believed once it has held for this long. */
const ODD_PACE_MS = 30_000;
const PACE_TOLERANCE = 0.15;
/** OBS's count may start this much earlier than we made it. */
const SLACK_MS = 5000;
/** Twitch keeps a broadcast open for this long after losing it. */
const RECONNECT_MS = 90_000;
const SAVE_EVERY_MS = 30_000;

const SAVED = z.object({ startedAt: z.number(), seenAt: z.number() }).nullable();

interface Stream {
  startedAt: number;
  /** When it was last known to run. */
  seenAt: number;
  /** Only for one that we saw start. */
  id?: number;
}

interface Sample {
  at: number;
  countMs: number;
}

/**
 * Times the stream from its state events. OBS's own `outputDuration` adds up the frames of every video track, and starts
 * over at each reconnect, so it only serves to place a stream that started while we were not listening.
 */
export interface StreamClock {
  watch(session: Session): void;
  /** Called as a session opens, and at each heartbeat. */
  check: (session: Session) => Promise<void>;
  /** Of this instant. With no session, a stream that was running is waited for until OBS is back. */
  read: (session: Session | undefined) => Promise<{ streamMs: number; streamId?: number } | undefined>;
}

/** How many times too fast the count runs. Each track has the whole frame rate or half of it. */
function paceBetween(first: Sample, second: Sample): number | undefined {
  const pace = (second.countMs - first.countMs) / (second.at - first.at);
  const round = Math.round(pace * 2) / 2;
  if (round >= 1 && Math.abs(pace - round) <= PACE_TOLERANCE) return round;
  return second.at - first.at >= ODD_PACE_MS ? Math.max(1, pace) : undefined;
}

/** With a stream delay, OBS starts, and starts counting, when the first picture goes out. It took it that long before. */
async function delayOf(session: Session): Promise<number> {
  const [enabled, seconds] = await Promise.all(
    ['DelayEnable', 'DelaySec'].map((name) => session.setting('Output', name)),
  );
  return enabled === 'true' ? Number(seconds) * 1000 || 0 : 0;
}

export function createStreamClock({ storage, clock }: Pick<Services, 'storage' | 'clock'>): StreamClock {
  const saved = storage.preference('obs-stream', SAVED, null);
  const shifted = ({ startedAt, seenAt }: Stream, ms: number): Stream => ({
    startedAt: startedAt + ms,
    seenAt: seenAt + ms,
  });
  function byItsDates(): Stream | undefined {
    const dates = saved.get();
    return dates ? shifted(dates, clock.monotonic() - clock.wall()) : undefined;
  }
  /** On the monotonic clock. While `measuring`, it may have ended since. */
  let stream = byItsDates();
  let measuring: { first?: Sample } | undefined;
  let delayKnown: Promise<unknown> = Promise.resolve();
  const waiting: ((settled: Stream | undefined) => void)[] = [];

  function save(): void {
    const dates = stream ? shifted(stream, clock.wall() - clock.monotonic()) : null;
    if (dates ?? saved.get()) ifDiskAllows(() => storage.unsynced(() => saved.set(dates)));
  }

  function settle(next: Stream | undefined): void {
    stream = next;
    measuring = undefined;
    for (const tell of waiting.splice(0)) tell(next);
    save();
  }

  async function measure(session: Session, own: NonNullable<typeof measuring>): Promise<void> {
    const { outputActive, outputReconnecting, outputDuration } = await session.call('GetStreamStatus');
    const sample = { at: clock.monotonic(), countMs: outputDuration };
    const delayMs = outputActive ? await delayOf(session) : 0;
    if (measuring !== own) return;
    if (!outputActive) return settle(undefined);
    if (outputReconnecting || !own.first || sample.countMs < own.first.countMs) {
      own.first = outputReconnecting ? undefined : sample;
      return;
    }
    const pace = sample.at - own.first.at >= SLACK_MS / 2 && paceBetween(own.first, sample);
    if (!pace) return;
    const countedFrom = Math.round(sample.at - sample.countMs / pace);
    const same = stream && countedFrom >= stream.startedAt - SLACK_MS && countedFrom <= stream.seenAt + RECONNECT_MS;
    settle({ startedAt: countedFrom - delayMs, ...(same && stream), seenAt: sample.at });
  }

  return {
    watch(session) {
      // The monotonic clock stands still while the computer sleeps, and a stream on another one does not.
      const dated = byItsDates();
      if (stream && dated && dated.startedAt < stream.startedAt - SLACK_MS) stream = { ...stream, ...dated };
      measuring = {};
      session.on('StreamStateChanged', ({ outputState }) => {
        if (/_STOPP(?:ING|ED)$/.test(outputState)) settle(undefined);
        if (outputState !== 'OBS_WEBSOCKET_OUTPUT_STARTED') return;
        const now = clock.monotonic();
        const started = { startedAt: now, seenAt: now, id: clock.wall() };
        settle(started);
        delayKnown = delayOf(session)
          .then((delayMs) => {
            started.startedAt -= delayMs;
            save();
          })
          .catch(() => {});
      });
    },
    async check(session) {
      if (measuring) return measure(session, measuring);
      if (!stream) return;
      stream.seenAt = clock.monotonic();
      // A change of the date is saved at once.
      const { startedAt = 0, seenAt = 0 } = saved.get() ?? {};
      const moved = Math.abs(clock.wall() - startedAt - (stream.seenAt - stream.startedAt)) > SLACK_MS / 2;
      if (moved || clock.wall() - seenAt >= SAVE_EVERY_MS) save();
    },
    async read(session) {
      const at = clock.monotonic();
      const settled = (): Promise<Stream | undefined> => new Promise((resolve) => waiting.push(resolve));
      let running = stream;
      if (!session) running &&= await settled();
      else if (measuring) running = await session.within(MEASURE_LIMIT_MS, settled()).catch(() => undefined);
      await delayKnown;
      if (!running || at < running.startedAt) return undefined;
      return { streamMs: at - running.startedAt, ...(running.id !== undefined && { streamId: running.id }) };
    },
  };
}
