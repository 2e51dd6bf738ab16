export type RefusalCode =
  | 'unknown-command'
  | 'unknown-name'
  | 'ambiguous'
  | 'bad-argument'
  | 'forbidden'
  | 'against-rules'
  | 'limit'
  | 'stale'
  | 'storage'
  | 'internal';

/** A no, with one sentence for a person: the cause, and the nearest right form. */
export interface Refusal {
  refused: true;
  code: RefusalCode;
  message: string;
}

export const refuse = (code: RefusalCode, message: string): Refusal => ({ refused: true, code, message });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value && value.refused === true;

/** Maps every item, or stops at the first refusal. */
export function mapOrRefuse<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Result | Refusal,
): Result[] | Refusal {
  const results: Result[] = [];
  for (const item of items) {
    const result = map(item);
    if (isRefusal(result)) return result;
    results.push(result);
  }
  return results;
}
