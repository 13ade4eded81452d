import { resume } from 'fitl-coup';
import { LIMITS, readGame } from 'fitl-coup/files';
import { newGame } from '../game/game';
import { recordOf } from '../game/timeline';
import { newEntry, type LibraryEntry } from '../library/entry';
import { opened } from '../library/opening';
import type { PageEvent } from '../page/context';
import { problemOf } from '../page/notice';
import { freeName } from '../words/names';

export async function openFile(file: File, entries: readonly LibraryEntry[]): Promise<PageEvent> {
  const bytes = new Uint8Array(await file.slice(0, LIMITS.bytes + 1).arrayBuffer());
  try {
    const { game, warnings } = readGame(bytes, { file: file.name });
    // Only a machine can tell whether it can play the game, as it cannot one with house rules.
    resume({ ...game, ...recordOf(game, { events: [] }) });
    const entry = newEntry(freeName(file.name, entries), newGame(game));
    return { type: 'open', entry, notice: opened(file.name, warnings) };
  } catch (error) {
    return { type: 'notify', notice: problemOf(error, `${file.name} cannot be opened.`) };
  }
}
