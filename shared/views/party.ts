export const PORTRAIT_LIMITS = { bytes: 2 * 1024 * 1024, side: 2048, perCampaign: 60 } as const;

export const PARTY_FILE_BYTES = 256 * 1024;

/** One character of a party file, as it was understood. */
export interface PartyLine {
  name: string;
  isNew: boolean;
  facts: { label: string; value: string }[];
}

/** What importing a party file would do. */
export interface PartyPreview {
  message: string;
  characters: PartyLine[];
  /** What was read in a way that its author may not expect, a sentence each. */
  notes: string[];
  /** What the file holds and the import ignores, a sentence each. */
  leftOut: string[];
}
