export interface PlayersStatus {
  links: { characterId: string }[];
}
