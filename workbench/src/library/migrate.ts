import { freeName } from '../words/names';
import type { KeptGame } from '../game/game';
import { isSameStored, newEntry, type LibraryEntry } from './entry';
import type { Library } from './library';
import { readLocalStorage1 } from './local-storage-1';
import { preferences } from './preferences';

const KEY = 'fitl-coup.workbench';
const ASIDE = `${KEY}.unreadable`;

export interface Migration {
  /** The game that version 1 had on the board. */
  entry?: LibraryEntry;
  problem?: string;
}

/** Every tab of version 1 had its own copy, so the same game can come twice. */
async function add(library: Library, game: KeptGame): Promise<{ entry: LibraryEntry; isStored: boolean }> {
  const entries = await library.list();
  const entry = entries.find((one) => isSameStored(one.game.lines, game.lines));
  return entry
    ? { entry, isStored: !!entry.stamp }
    : library.saverOf(newEntry(freeName('Earlier game', entries), game))(game);
}

/** The old text goes only once all of it is in the library. */
async function migrateFrom(area: Storage, library: Library): Promise<Migration> {
  const text = area.getItem(KEY);
  if (text === null) return {};
  let old;
  try {
    old = readLocalStorage1(text);
  } catch {
    localStorage.setItem(ASIDE, text);
    area.removeItem(KEY);
    return {
      problem: `The game that this browser had stored could not be read. It is kept in this browser's storage as ${ASIDE}.`,
    };
  }
  const added = [];
  for (const game of old.games.toReversed()) added.push(await add(library, game));
  if (added.every(({ isStored }) => isStored)) area.removeItem(KEY);
  preferences.set({ autoPass: old.autoPass });
  return { entry: added.at(-1)?.entry };
}

/** Brings what version 1 stored into the library: the browser's latest game, and then this tab's own. */
export async function migrate(library: Library): Promise<Migration> {
  const migration: Migration = {};
  for (const area of ['localStorage', 'sessionStorage'] as const) {
    // Storage that is denied or full stays as it is.
    Object.assign(migration, await (async () => migrateFrom(window[area], library))().catch(() => ({})));
  }
  return migration;
}
