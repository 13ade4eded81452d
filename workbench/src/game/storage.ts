import { parseGame } from 'fitl-coup';
import { historyOf, type History, type Line, type Replaced } from './history';

const KEY = 'fitl-coup.workbench';
const VERSION = 1;

export interface Saved {
  history: History;
  autoPass: boolean;
  /** The game that the server last put in the page, so that a reload does not open it again. */
  served?: string;
}

function checkLine({ position, events, cursor }: Line): Line {
  if (!Number.isInteger(cursor) || cursor < 0) throw new Error('bad cursor');
  const game = parseGame({ format: 1, position, events });
  return { position: game.position, events: game.events, cursor };
}

const checkLines = (lines: readonly Replaced[]): Replaced[] =>
  lines.map(({ line, at }) => ({ line: checkLine(line), at }));

/** Each tab keeps its own game, and a new tab opens the latest. A save that cannot be read is set aside. */
export function load(): { saved?: Saved; problem?: string } {
  let text: string | null = null;
  try {
    text = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
    if (text === null) return {};
    const { version, history, autoPass, served } = JSON.parse(text) as Saved & { version: unknown };
    if (version !== VERSION) throw new Error('unknown version');
    const { line, replaced, undone } = history;
    return {
      saved: {
        history: { line: checkLine(line), replaced: checkLines(replaced), undone: checkLines(undone) },
        autoPass: autoPass === true,
        served,
      },
    };
  } catch {
    if (text === null) return {};
    const aside = `${KEY}.unreadable`;
    const kept = write(aside, text) ? ` It is kept in this browser's storage as ${aside}.` : '';
    return { problem: `The game that this browser had stored could not be read.${kept}` };
  }
}

function write(key: string, text: string): boolean {
  try {
    sessionStorage.setItem(key, text);
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Short of room, it keeps the game and lets the other lines go. False if even that fails. */
export function save(saved: Saved): boolean {
  const attempt = (history: History): boolean =>
    write(KEY, JSON.stringify({ version: VERSION, ...saved, history }));
  return attempt(saved.history) || attempt(historyOf(saved.history.line));
}
