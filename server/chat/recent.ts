export interface Recent<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  clear(): void;
}

/** Remembers at least the last `size` keys and at most twice that. Forgetting half at once costs nothing per key. */
export function createRecent<Value>(size: number): Recent<Value> {
  let newer = new Map<string, Value>();
  let older = new Map<string, Value>();
  return {
    get: (key) => newer.get(key) ?? older.get(key),
    set(key, value) {
      if (newer.size >= size) [older, newer] = [newer, new Map<string, Value>()];
      newer.set(key, value);
    },
    clear() {
      newer.clear();
      older.clear();
    },
  };
}
