import { fingerprint } from './fingerprint.ts';

export interface Recent<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  /** Forgets what was set before the last call, so that a caller can let keys go by age as well. */
  age(): void;
  clear(): void;
}

/** Remembers at least the last `size` keys and at most twice that. Forgetting half at once costs nothing per key. */
export function createRecent<Value>(size: number): Recent<Value> {
  let newer = new Map<number, Value>();
  let older = new Map<number, Value>();
  const age = (): void => void ([older, newer] = [newer, new Map<number, Value>()]);
  return {
    age,
    get(key) {
      const print = fingerprint(key);
      return newer.get(print) ?? older.get(print);
    },
    set(key, value) {
      if (newer.size >= size) age();
      newer.set(fingerprint(key), value);
    },
    clear() {
      newer.clear();
      older.clear();
    },
  };
}
