import { dequal } from 'dequal/lite';
import type { KeptGame } from '../game/game';
import { fromLibrary1, type Library1Game } from './library-1';
import { fromLibrary2, type Library2Game } from './library-2';
import { fromLibrary3, type Library3Game } from './library-3';
import { fromLibrary4, type Library4Game } from './library-4';

export interface LibraryEntry {
  id: string;
  name: string;
  game: KeptGame;
  savedAt: number;
  /** New with each write, so that a tab can tell whether another has written since. A game never stored has none. */
  stamp?: string;
}

export type StoredGame = KeptGame | Library4Game | Library3Game | Library2Game | Library1Game;

export type StoredEntry = Omit<LibraryEntry, 'game'> & { game: StoredGame };

// Not `randomUUID`, which a page served to a phone over plain HTTP lacks.
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

export const newEntry = (name: string, game: KeptGame, id = newId()): LibraryEntry => ({
  id,
  name,
  game,
  savedAt: Date.now(),
});

/** @throws if the game is damaged, or a later version of the page stored it. */
export function upToDate(game: StoredGame): KeptGame {
  if (!game.version) return fromLibrary1(game);
  if (game.version === 2) return fromLibrary2(game);
  if (game.version === 3) return fromLibrary3(game);
  if (game.version === 4) return fromLibrary4(game);
  if (game.version === 5) return game;
  throw new Error('unknown version');
}

/** Equal once stored as JSON, which leaves out what is undefined. */
export const isSameStored = (one: unknown, other: unknown): boolean =>
  dequal(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
