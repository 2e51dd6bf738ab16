export interface EpisodeStatus {
  running?: { title: string; startedAt: number };
}
