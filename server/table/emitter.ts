import type { Logger } from '../common/logger.ts';
import type { Table, TableEvents } from './types.ts';

export interface Emitter {
  on: Table['on'];
  emit<Name extends keyof TableEvents>(name: Name, event: TableEvents[Name]): void;
}

export function createEmitter(logger: Logger): Emitter {
  const listeners: { [Name in keyof TableEvents]: Set<(event: TableEvents[Name]) => void> } = {
    concealed: new Set(),
    entry: new Set(),
    switched: new Set(),
    changed: new Set(),
    flavor: new Set(),
    cleared: new Set(),
    storage: new Set(),
  };
  return {
    on(name, listener) {
      listeners[name].add(listener);
      return () => void listeners[name].delete(listener);
    },
    emit(name, event) {
      for (const listener of listeners[name]) {
        try {
          listener(event);
        } catch (error) {
          logger.error(`passing on "${name}"`, error);
        }
      }
    },
  };
}
