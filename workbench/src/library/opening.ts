import { playbook, type Game } from 'fitl-coup';
import type { Notice } from '../page/notice';
import { freeName } from '../words/names';
import { newGame } from '../game/game';
import { newEntry, newId, type LibraryEntry, type StoredEntry } from './entry';
import type { Library } from './library';
import { migrate } from './migrate';
import { tab } from './preferences';

/** What `fitl-coup workbench FILE` puts in the page. The id is the same for the same game. */
export interface Served {
  id: string;
  name: string;
  game: Game;
  warnings: string[];
}

/** What it puts there instead, if the file has gone bad since the command started. */
export interface ServedFaults {
  name: string;
  faults: string[];
}

export const UNREAD = 'The games stored in this browser cannot be read just now. None has been changed.';

export interface Opening {
  entry: LibraryEntry;
  notice?: Notice;
  /** It is shown only because the stored games could not be read, and is not stored until it is played. */
  isStandIn?: boolean;
}

export const playbookEntry = (entries: readonly LibraryEntry[]): LibraryEntry =>
  newEntry(freeName('Playbook', entries), newGame(playbook, 0));

export const opened = (name: string, warnings: readonly string[]): Notice => ({
  kind: 'info',
  title: `Opened ${name}.`,
  lines: warnings,
});

export const cannotOpen = (entries: readonly StoredEntry[]): Notice => ({
  kind: 'problem',
  title: `${entries.map(({ name }) => `“${name}”`).join(', ')} cannot be opened.`,
  lines: [
    'Such a game is damaged, or a newer version of this page stored it. It stays under Games and in each backup, unchanged.',
  ],
});

/** A served file is what the tab shows, unless the player has since chosen another game here. Either way it says so. */
function servedOpening(
  { id, name, game, warnings }: Served,
  entries: readonly LibraryEntry[],
  own?: LibraryEntry,
): Opening {
  const entry = entries.find((one) => one.id === id);
  if (own && own.id !== id && tab.get().served === id) {
    const where = entry
      ? `is under Games${entry.name === name ? '' : `, as “${entry.name}”`}`
      : 'opens in a new tab';
    const title = `This tab shows “${own.name}”. The served file, ${name}, ${where}.`;
    return { entry: own, notice: { kind: 'info', title } };
  }
  if (!entry)
    return { entry: newEntry(freeName(name, entries), newGame(game), id), notice: opened(name, warnings) };
  const { past, future } = entry.game;
  const isAsServed = past.length + future.length === 0;
  return {
    entry,
    notice: opened(isAsServed ? name : `${name}, with what has been played here since`, warnings),
  };
}

/** A reload shows the tab's own game, and a new tab the latest. A game that cannot be opened gives way to the next. */
export async function choice(library: Library, served?: Served, migrated?: LibraryEntry): Promise<Opening> {
  const entries = await library.list();
  const own = migrated ?? entries.find(({ id }) => id === tab.get().game);
  const chosen = served
    ? servedOpening(served, entries, own)
    : { entry: own ?? entries[0] ?? playbookEntry(entries) };
  // A new entry must not take the place of one that is set aside.
  if (library.setAside().some(({ id }) => id === chosen.entry.id))
    return { ...chosen, entry: { ...chosen.entry, id: newId() } };
  return !entries.includes(chosen.entry) || library.canOpen(chosen.entry)
    ? chosen
    : choice(library, served, migrated);
}

/** The game that the page opens with, and what the player must be told of the others. */
export async function opening(library: Library, given: Served | ServedFaults | undefined): Promise<Opening> {
  const { entry: migrated, problem } = await migrate(library);
  const served = given && 'game' in given ? given : undefined;
  const chosen = await choice(library, served, migrated);
  tab.set({ served: served?.id });
  if (given && 'faults' in given) {
    const title = `${given.name} cannot be opened as it is now. Mend it, and reload.`;
    return { ...chosen, notice: { kind: 'problem', title, lines: given.faults } };
  }
  if (problem) return { ...chosen, notice: { kind: 'problem', title: problem } };
  if (library.isUnread()) {
    const lines = ['Close any other tab of this page, and look under Games again.'];
    return { ...chosen, isStandIn: !migrated, notice: { kind: 'problem', title: UNREAD, lines } };
  }
  if (library.setAside().length) {
    const notice = cannotOpen(library.setAside());
    const also = chosen.notice ? [chosen.notice.title, ...(chosen.notice.lines ?? [])] : [];
    return { ...chosen, notice: { ...notice, lines: [...(notice.lines ?? []), ...also] } };
  }
  if (!migrated || !chosen.notice) return chosen;
  const lines = [
    `The game that was here before is under Games, as “${migrated.name}”.`,
    ...(chosen.notice.lines ?? []),
  ];
  return { ...chosen, notice: { ...chosen.notice, lines } };
}
