import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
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

const fileOf = (folder: string, name: string): string => join(folder, 'secrets', `${name}.json`);

export const hasSecret = (folder: string, name: string): boolean => existsSync(fileOf(folder, name));

/** A crash leaves the old file or the new one, never half of either. */
export function writeSecret(folder: string, name: string, text: string): void {
  const file = fileOf(folder, name);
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
  const stored = parseStored(() => readFileSync(fileOf(folder, name), 'utf8'), schema, fallback);
  return cachedPreference(stored, (json) => writeSecret(folder, name, json));
}
