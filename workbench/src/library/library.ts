import { lineOf, type KeptGame } from '../game/game';
import { freeName } from '../words/names';
import { withDatabase } from './database';
import { newId, upToDate, type LibraryEntry, type StoredEntry } from './entry';
import { attempt, canBeShown } from './soundness';

/** Writes one tab's versions of a game, in order. The entry that comes back is a copy if another tab got there first. */
export type Save = (game: KeptGame) => Promise<{ entry: LibraryEntry; isStored: boolean }>;

export interface Library {
  /** The latest first. */
  list: () => Promise<LibraryEntry[]>;
  /** Whether the last list lacks the stored games, because they could not be read. */
  isUnread: () => boolean;
  /** The stored games that the last list left out because they cannot be opened, just as they are stored. */
  setAside: () => readonly StoredEntry[];
  /** Plays a game through, which is too slow to do for a whole list. One that fails is set aside from the next list on. */
  canOpen: (entry: LibraryEntry) => boolean;
  saverOf: (entry: LibraryEntry) => Save;
  /** Stores a game with its time as it is, and never over another. */
  add: (entry: LibraryEntry) => Promise<unknown>;
  rename: (id: string, name: string) => Promise<void>;
  remove: (id: string) => Promise<void>;
  /** Whether closing the tab now would lose work on this game, or with no id, on any. */
  isUnstored: (id?: string) => boolean;
  /** Whether the browser has agreed never to clear the games by itself. */
  isLasting: () => boolean;
}

/** Where another version is stored under its id, the entry becomes a copy. */
function write(entry: LibraryEntry): Promise<LibraryEntry> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    async function put(): Promise<LibraryEntry> {
      const stored = await store.get(entry.id);
      const name = stored?.name ?? entry.name;
      const isCopy = stored && stored.stamp !== entry.stamp;
      const place = isCopy
        ? { id: newId(), name: freeName(`${name}, copy`, await store.getAll()) }
        : { name };
      const written = { ...entry, ...place, stamp: newId() };
      await store.put(written);
      return written;
    }
    return (await Promise.all([put(), done]))[0];
  });
}

function rename(id: string, name: string): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    await Promise.all([store.get(id).then((stored) => stored && store.put({ ...stored, name })), done]);
  });
}

/** A stored game in today's form, unless it cannot be migrated or has no line to show. */
const entryOf = (record: StoredEntry): LibraryEntry | undefined =>
  attempt(() => {
    const game = upToDate(record.game);
    return Array.isArray(lineOf(game).events) ? { ...record, game } : undefined;
  });

export function openLibrary(): Library {
  /** What is being written, or could not be. It stays in the list for as long as the tab lives. */
  const unstored = new Map<string, LibraryEntry>();
  let isUnread = false;
  let isLasting = false;
  let hasAsked = false;
  let setAside: StoredEntry[] = [];
  const failed = new Set<string>();
  // Over plain HTTP a page has no `navigator.storage`.
  navigator.storage?.persisted().then((isGranted) => (isLasting ||= isGranted), console.warn);

  /** Firefox puts this question to the player, so it waits until there is play to keep. */
  function askToLast({ past, future, draft }: KeptGame): void {
    if (hasAsked || !(past.length || future.length || draft?.steps.length)) return;
    hasAsked = true;
    navigator.storage?.persist().then((isGranted) => (isLasting = isGranted), console.warn);
  }

  return {
    async list() {
      const records = await withDatabase((database) => database.getAll('games')).catch(() => undefined);
      isUnread = !records;
      const stored = (records ?? []).flatMap((record) => (!failed.has(record.id) && entryOf(record)) || []);
      setAside = (records ?? []).filter((record) => !stored.some(({ id }) => id === record.id));
      return [...unstored.values(), ...stored.filter(({ id }) => !unstored.has(id))].sort(
        (a, b) => b.savedAt - a.savedAt,
      );
    },
    isUnread: () => isUnread,
    setAside: () => setAside,
    canOpen({ id, game }) {
      if (!unstored.has(id) && !canBeShown(game)) failed.add(id);
      return !failed.has(id);
    },
    saverOf(first) {
      let last = Promise.resolve({ entry: first, isStored: true });
      return (game) =>
        (last = last.then(async (before) => {
          const entry = { ...before.entry, game, savedAt: Date.now() };
          unstored.set(entry.id, entry);
          askToLast(game);
          const written = await write(entry).catch(() => undefined);
          if (written) unstored.delete(entry.id);
          return { entry: written ?? entry, isStored: !!written };
        }));
    },
    add(entry) {
      askToLast(entry.game);
      return write({ ...entry, stamp: undefined });
    },
    rename,
    async remove(id) {
      unstored.delete(id);
      failed.delete(id);
      // A game that could not be deleted is still in the next list.
      await withDatabase((database) => database.delete('games', id)).catch(console.warn);
    },
    isUnstored: (id) => (id ? unstored.has(id) : unstored.size > 0),
    isLasting: () => isLasting,
  };
}
