import { openDB, type DBSchema } from 'idb';
import type { KeptGame } from './game';
import { fromLibrary1, type Library1Game } from './library-1';

export interface Entry {
  id: string;
  name: string;
  game: KeptGame;
  savedAt: number;
  /** New with each write, so that a tab can tell whether another has written since. A game never stored has none. */
  stamp?: string;
}

/** Writes one tab's versions of a game, in order. The entry that comes back is a copy if another tab got there first. */
export type Save = (game: KeptGame) => Promise<{ entry: Entry; isStored: boolean }>;

export interface Library {
  /** The latest first. */
  list: () => Promise<Entry[]>;
  saverOf: (entry: Entry) => Save;
  rename: (id: string, name: string) => Promise<void>;
  remove: (id: string) => Promise<void>;
  /** Whether closing the tab now would lose work on this game, or with no id, on any. */
  isUnstored: (id?: string) => boolean;
}

interface Schema extends DBSchema {
  games: { key: string; value: Omit<Entry, 'game'> & { game: KeptGame | Library1Game } };
}

// Not `randomUUID`, which a page served to a phone over plain HTTP lacks.
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

export const entryOf = (name: string, game: KeptGame, id = newId()): Entry => ({
  id,
  name,
  game,
  savedAt: Date.now(),
});

export function openLibrary(): Library {
  const database = (async () =>
    openDB<Schema>('fitl-coup', 1, { upgrade: (db) => db.createObjectStore('games', { keyPath: 'id' }) }))();
  /** What is being written, or could not be. It stays in the list for as long as the tab lives. */
  const unstored = new Map<string, Entry>();

  async function write(entry: Entry): Promise<Entry> {
    const { store, done } = (await database).transaction('games', 'readwrite');
    async function put(): Promise<Entry> {
      const stored = await store.get(entry.id);
      const name = stored?.name ?? entry.name;
      const place =
        stored && stored.stamp !== entry.stamp ? { id: newId(), name: `${name}, copy` } : { name };
      const written = { ...entry, ...place, savedAt: Date.now(), stamp: newId() };
      await store.put(written);
      return written;
    }
    return (await Promise.all([put(), done]))[0];
  }

  return {
    async list() {
      const records = await database.then((db) => db.getAll('games')).catch(() => []);
      const stored = records.map(({ game, ...entry }) => ({
        ...entry,
        game: game.version ? game : fromLibrary1(game),
      }));
      return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))].sort(
        (a, b) => b.savedAt - a.savedAt,
      );
    },
    saverOf(first) {
      let last = Promise.resolve({ entry: first, isStored: true });
      return (game) =>
        (last = last.then(async (before) => {
          const entry = { ...before.entry, game };
          unstored.set(entry.id, entry);
          const written = await write(entry).catch(() => undefined);
          if (written) unstored.delete(entry.id);
          return { entry: written ?? entry, isStored: !!written };
        }));
    },
    async rename(id, name) {
      const { store, done } = (await database).transaction('games', 'readwrite');
      const stored = await store.get(id);
      await Promise.all([stored && store.put({ ...stored, name }), done]);
    },
    async remove(id) {
      unstored.delete(id);
      await (await database.catch(() => undefined))?.delete('games', id);
    },
    isUnstored: (id) => (id ? unstored.has(id) : unstored.size > 0),
  };
}
