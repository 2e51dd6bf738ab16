import * as z from 'zod';
import { actionAt, needsCheckpoint, type Advance } from '../../shared/engine/log/history.ts';
import { findCharacter, presentCharacters } from '../../shared/engine/state.ts';
import { gmView, sceneOf } from '../../shared/engine/views/build-views.ts';
import { GAMES } from '../../shared/games/index.ts';
import type { CampaignView, DeskView } from '../../shared/protocol/desk.ts';
import type { Clock } from '../common/clock.ts';
import type { Store } from '../store/store.ts';
import { ifDiskAllows } from '../store/types.ts';
import { plainAnswer } from './answers.ts';
import type { Emitter } from './emitter.ts';
import { sharingWith } from './scenes.ts';
import { concealedBy } from './secrets.ts';
import { advanced, historyView, scratchCopyOf, sitDown, type Sitting } from './sitting.ts';
import { createStage, type Stage } from './stage.ts';
import type { Answer, Snapshot } from './types.ts';

/** What is on the table now, and the only ways to change it. Each stores first, and tells listeners after. */
export interface Room {
  readonly stage: Stage;
  sitting(): Sitting;
  snapshot(): Snapshot;
  desk(): DeskView;
  pauseText(): string | undefined;
  /** With an `id`, the answer is stored in the same transaction as the entry. */
  commit(advance: Advance, options: { id?: string; confidential: boolean }): Answer;
  /** `prepare` runs in the same transaction as the switch, and returns the campaign to switch to. */
  switchTo(prepare: () => CampaignView, message: string, id?: string): Answer;
  rehearse(on: boolean): void;
  /** After the list of campaigns was changed in the store. */
  reload(): void;
  pick(characterId: string): void;
  pause(text: string | undefined): void;
}

const PLACE = z.object({ campaign: z.number(), seq: z.number() });
const PICK = z.object({ campaign: z.number(), character: z.string() }).nullable();
const GAME_LIST = GAMES.map(({ id, title, summary }) => ({ id, title, summary }));

export function createRoom(store: Store, clock: Clock, { emit }: Emitter): Room {
  const { campaigns, database } = store;
  const place = store.preference('place', PLACE, { campaign: 0, seq: 0 });
  // A pause card may be hiding something from the stream, so a restart must not lift it.
  const storedPause = store.preference('pause', z.string().nullable(), null);
  const storedPick = store.preference('pick', PICK, null);
  const stage = createStage();
  let list = campaigns.list();
  const first = list.find(({ id }) => id === place.get().campaign) ?? list[0];
  if (!first) throw new Error('The store has no campaign');
  let sitting = sitDown(campaigns, first);
  let seq = Math.max(place.get().seq, campaigns.lastSeq());
  let picked = storedPick.get();
  let pause = storedPause.get() ?? undefined;

  function takeSnapshot(scene = sceneOf(sitting.game, sitting.position.state)): Snapshot {
    const { campaign, game, position, rehearsing } = sitting;
    const { state } = position;
    const pickedId = picked?.campaign === campaign.id ? picked.character : undefined;
    const pickedOrFirst = findCharacter(state, pickedId) ?? presentCharacters(state)[0];
    return { seq, campaign, game, state, scene, picked: pickedOrFirst?.id, rehearsing };
  }
  let snapshot = takeSnapshot();

  function seat(next: Sitting): void {
    sitting = next;
    seq += 1;
    stage.clear();
    snapshot = takeSnapshot();
    emit('switched', undefined);
    emit('changed', undefined);
  }

  /** A rehearsal needs no disk, but `seq` should not fall back when a restart ends one. */
  const reserveNextSeq = (): boolean => ifDiskAllows(() => place.set({ campaign: sitting.campaign.id, seq: seq + 1 }));

  function changed(): void {
    snapshot = takeSnapshot(snapshot.scene);
    emit('changed', undefined);
  }

  return {
    stage,
    sitting: () => sitting,
    snapshot: () => snapshot,
    pauseText: () => pause,
    desk: () => ({
      seq,
      ...gmView(sitting.game, sitting.position.state, snapshot.picked),
      ...historyView(sitting),
      campaign: sitting.campaign,
      campaigns: list,
      games: GAME_LIST,
      picked: snapshot.picked,
      pause,
      rehearsing: sitting.rehearsing,
    }),
    commit(advance, { id, confidential }) {
      const { entry, position } = advance;
      // Drawn before it is stored: a state that cannot be shown must never become the campaign's.
      const scene = sharingWith(snapshot.scene, sceneOf(sitting.game, position.state));
      const { events, number } = entry.kind === 'action' ? entry : actionAt(sitting.log, entry.target);
      const answer = { ...plainAnswer('action', seq + 1, entry.message, confidential), entry: entry.number };
      if (sitting.rehearsing) {
        sitting.store(seq + 1, advance);
        reserveNextSeq();
      } else if (id === undefined && !needsCheckpoint(entry)) {
        // One statement is its own transaction, and quicker without another round it.
        sitting.store(seq + 1, advance);
      } else {
        database.transaction(() => {
          if (id !== undefined) campaigns.keepAnswer(id, JSON.stringify(answer));
          sitting.store(seq + 1, advance);
        });
      }

      const before = snapshot.scene;
      const concealed = entry.kind === 'undo' ? undefined : concealedBy(snapshot, events);
      const now = clock.monotonic();
      sitting = advanced(sitting, advance);
      seq += 1;
      snapshot = takeSnapshot(scene);
      if (entry.kind === 'undo') stage.withdraw(number, position.state);
      else stage.play({ entry: number, events, before, after: position.state, isRedo: entry.kind === 'redo' }, now);
      if (concealed) {
        stage.conceal(concealed, scene);
        emit('concealed', concealed);
      }
      const revealAt = stage.revealAt(now);
      emit('changed', undefined);
      emit('entry', { entry, events, revealAt });
      return { ...answer, revealAt };
    },
    switchTo(prepare, message, id) {
      const [next, answer] = database.transaction(() => {
        const campaign = prepare();
        const opened = sitDown(campaigns, campaign);
        const warning = sitting.rehearsing ? ' The rehearsal is over: play is saved from here on.' : '';
        const switched = plainAnswer('control', seq + 1, message + warning, false);
        if (id !== undefined) campaigns.keepAnswer(id, JSON.stringify(switched));
        place.set({ campaign: campaign.id, seq: seq + 1 });
        return [opened, switched] as const;
      });
      list = campaigns.list();
      seat(next);
      return answer;
    },
    rehearse(on) {
      reserveNextSeq();
      seat(on ? scratchCopyOf(sitting) : sitDown(campaigns, sitting.campaign));
    },
    reload() {
      list = campaigns.list();
      seq = Math.max(seq, campaigns.lastSeq());
      sitting = { ...sitting, campaign: list.find(({ id }) => id === sitting.campaign.id) ?? sitting.campaign };
      changed();
    },
    pick(characterId) {
      picked = { campaign: sitting.campaign.id, character: characterId };
      changed();
      ifDiskAllows(() => storedPick.set(picked));
    },
    pause(text) {
      pause = text;
      changed();
      // Covering the screen matters most when something is wrong, such as the disk.
      ifDiskAllows(() => storedPause.set(text ?? null));
    },
  };
}
