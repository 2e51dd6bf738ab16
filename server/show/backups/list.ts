import { basename } from 'node:path';
import * as z from 'zod';
import type { BackupContents, BackupView } from '../../../shared/protocol/backups.ts';
import { campaignsIn } from '../../store/campaigns.ts';
import { inspect, INSPECTED, type Database } from '../../store/database.ts';
import { backupsIn, readBackupName } from '../../store/folder.ts';
import { healthOf } from '../../store/format.ts';
import { preferenceIn } from '../../store/records.ts';
import { ifDiskAllows } from '../../store/types.ts';

function contentsOf(database: Database): BackupContents | undefined {
  if (healthOf(database, false, INSPECTED) !== 'sound') return undefined;
  const campaigns = campaignsIn(database);
  const all = campaigns.list();
  const place = preferenceIn(database, 'place', z.object({ campaign: z.number() }), { campaign: 0 }).get();
  const played = all.find(({ id }) => id === place.campaign) ?? all[0];
  if (!played) return undefined;
  const log = campaigns.log(played.id);
  return {
    campaign: played.name,
    latest: log.lastNumber() > 0 ? log.entry(log.lastNumber()).message : undefined,
    otherCampaigns: all.filter((campaign) => campaign !== played).map(({ name }) => name),
  };
}

/** Reads a few pages of the file, so damage elsewhere in it only shows when it is restored. */
export function describeBackup(file: string): BackupView {
  const { at, kind } = readBackupName(file);
  let holds: BackupContents | undefined;
  ifDiskAllows(() => (holds = inspect(file, contentsOf)));
  return { name: basename(file), at, kind, holds };
}

/** Newest first. */
export const listBackups = (folder: string): BackupView[] => backupsIn(folder).map(describeBackup);
