import { countOf, listOf, shorten } from '../engine/text/phrasing.ts';

/** `replaced`: what a restore took the place of. */
export type BackupKind = 'auto' | 'manual' | 'replaced';

export interface BackupContents {
  /** The one that was being played. */
  campaign: string;
  /** The last line of its log. */
  latest?: string;
  otherCampaigns: string[];
}

export interface BackupView {
  /** Of its file. */
  name: string;
  at: number;
  kind: BackupKind;
  /** Missing when the file cannot be read. */
  holds?: BackupContents;
}

export const BACKUP_KINDS: Readonly<Record<BackupKind, string>> = {
  auto: 'Automatic',
  manual: 'Made by you',
  replaced: 'Before a restore',
};

const MOST_NAMES = 3;

/** The campaign that was being played and how far, then any others. */
export function contentsLines({ holds }: BackupView): string[] {
  if (!holds) return ['It is damaged, or from a newer Tablecue.'];
  const { campaign, latest, otherCampaigns: others } = holds;
  const names = others.length > MOST_NAMES ? countOf(others.length, 'other campaign') : listOf(others, 'and');
  return [
    latest ? `${campaign}, up to “${shorten(latest, 100)}”` : `${campaign}, before its first action`,
    ...(others.length > 0 ? [`Also ${names}`] : []),
  ];
}
