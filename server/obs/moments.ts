import { isRefusal, refuse, type Refusal } from '../../shared/engine/refusal.ts';
import type { Link } from './link.ts';
import { CODES, hasCode, saidNo, type Session } from './session.ts';

export const REPLAY_LIMIT_MS = 10_000;

/** Every call answers within a few seconds and never rejects, whatever OBS does. */
export interface ObsMoments {
  /** Milliseconds into the stream and the recording; each is missing unless it is running. */
  clocks(): Promise<{ streamMs?: number; recordingMs?: number }>;
  /** The saved file's path, once OBS says that it is written. */
  saveReplay(): Promise<string | Refusal>;
  addChapter(name: string): Promise<Refusal | undefined>;
}

async function saveReplay(session: Session): Promise<string | Refusal> {
  let stopListening = (): void => {};
  const saved = new Promise<string>((resolve) => {
    stopListening = session.on('ReplayBufferSaved', ({ savedReplayPath }) => resolve(savedReplayPath));
  });
  try {
    // OBS says yes at once, even when it goes on to write nothing.
    await session.call('SaveReplayBuffer');
    return await session.within(REPLAY_LIMIT_MS, saved);
  } catch (error) {
    if (hasCode(error, CODES.silent)) {
      return refuse('stale', 'OBS did not say that it saved the replay: look in its recordings folder.');
    }
    if (!saidNo(error)) throw error;
    return refuse('stale', 'The replay buffer is not running: enable it in OBS’s Settings > Output, and start it.');
  } finally {
    stopListening();
  }
}

async function addChapter(session: Session, chapterName: string): Promise<Refusal | undefined> {
  if (!session.knows('CreateRecordChapter')) {
    return refuse('stale', `OBS ${session.version} cannot put chapters in a recording: that needs OBS 30.2 or later.`);
  }
  try {
    await session.call('CreateRecordChapter', { chapterName });
    return undefined;
  } catch (error) {
    if (hasCode(error, CODES.outputNotRunning)) return refuse('stale', 'OBS is not recording, so no chapter was set.');
    if (!saidNo(error)) throw error;
    return refuse('stale', 'This recording cannot hold chapters: choose Hybrid MP4 in OBS’s Settings > Output.');
  }
}

export function createMoments(link: Link): ObsMoments {
  let saving: Promise<string | Refusal> | undefined;

  async function clockOf(request: 'GetStreamStatus' | 'GetRecordStatus'): Promise<number | undefined> {
    const status = await link.use((session) => session.call(request));
    return isRefusal(status) || !status.outputActive ? undefined : Math.round(status.outputDuration);
  }

  return {
    async clocks() {
      const [streamMs, recordingMs] = await Promise.all([clockOf('GetStreamStatus'), clockOf('GetRecordStatus')]);
      return { ...(streamMs !== undefined && { streamMs }), ...(recordingMs !== undefined && { recordingMs }) };
    },
    // Moments that fall during one save share its file.
    saveReplay: () => (saving ??= link.use(saveReplay).finally(() => (saving = undefined))),
    addChapter: (name) => link.use((session) => addChapter(session, name)),
  };
}
