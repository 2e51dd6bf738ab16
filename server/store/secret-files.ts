import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ZodType } from 'zod';
import { storageError } from './database.ts';
import type { Preference } from './types.ts';

/** The fallback stands in for text that is missing, is not JSON or does not fit. */
export function parseStored<Value>(read: () => string | undefined, schema: ZodType<Value>, fallback: Value): Value {
  try {
    const text = read();
    return text === undefined ? fallback : schema.parse(JSON.parse(text));
  } catch {
    return fallback;
  }
}

/** Holds the value in memory, and changes it only once it is written. */
export function cachedPreference<Value>(initial: Value, write: (json: string) => void): Preference<Value> {
  let current = initial;
  return {
    get: () => current,
    set(value) {
      write(JSON.stringify(value ?? null));
      current = value;
    },
  };
}

/** A crash leaves the old file or the new one, never half of either. */
function replacePrivateFile(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const handle = openSync(`${file}.new`, 'w', 0o600);
    try {
      writeFileSync(handle, text);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw storageError(error);
  }
}

export function secretFile<Value>(
  folder: string,
  name: string,
  schema: ZodType<Value>,
  fallback: Value,
): Preference<Value> {
  const file = join(folder, 'secrets', `${name}.json`);
  const stored = parseStored(() => readFileSync(file, 'utf8'), schema, fallback);
  return cachedPreference(stored, (json) => replacePrivateFile(file, json));
}
