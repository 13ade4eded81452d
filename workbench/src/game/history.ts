import type { Position } from 'fitl-coup';

/** A game, and how many of its events are on the board. The rest lie ahead. */
export interface Line {
  position: Position;
  events: readonly unknown[];
  cursor: number;
}

/** A line that another replaced, and the cursor at which that other one began. */
export interface Replaced {
  line: Line;
  at: number;
}

export interface History {
  line: Line;
  /** Earlier lines, latest last. */
  replaced: readonly Replaced[];
  /** Later lines that Undo left, latest last. */
  undone: readonly Replaced[];
}

const MOST_LINES = 50;

export const historyOf = (line: Line): History => ({ line, replaced: [], undone: [] });

export const jump = (history: History, cursor: number): History => ({
  ...history,
  line: { ...history.line, cursor },
});

/** Puts another line on the board, and keeps this one for Undo. */
export function replace({ line, replaced }: History, next: Line): History {
  return { line: next, replaced: [...replaced, { line, at: next.cursor }].slice(-MOST_LINES), undone: [] };
}

/** Pulls the cursor back to where the machine stopped, so that one Undo still leaves a line just put on. */
export function stopAt(history: History, cursor: number): History {
  const { line, replaced } = history;
  const last = replaced.at(-1);
  return {
    ...jump(history, cursor),
    replaced: last?.at === line.cursor ? replaced.with(-1, { ...last, at: cursor }) : replaced,
  };
}

/** The same fields, in any order. */
function sameEvent(recorded: unknown, event: object): boolean {
  const inOrder = (fields: object): string =>
    JSON.stringify(Object.entries(fields).sort(([a], [b]) => a.localeCompare(b)));
  return inOrder(recorded ?? {}) === inOrder(event);
}

export function play(history: History, event: object): History {
  const { position, events, cursor } = history.line;
  if (cursor < events.length && sameEvent(events[cursor], event)) return jump(history, cursor + 1);
  const next = { position, events: [...events.slice(0, cursor), event], cursor: cursor + 1 };
  return cursor < events.length ? replace(history, next) : { ...history, line: next };
}

/** Takes back one move, or the change of line that was made at this moment. */
export function undo(history: History): History | undefined {
  const { line, replaced, undone } = history;
  const earlier = replaced.at(-1);
  if (earlier && (line.cursor === earlier.at || line.cursor === 0)) {
    return {
      line: earlier.line,
      replaced: replaced.slice(0, -1),
      undone: [...undone, { line, at: earlier.line.cursor }],
    };
  }
  return line.cursor > 0 ? jump(history, line.cursor - 1) : undefined;
}

export function redo(history: History): History | undefined {
  const { line, undone } = history;
  const later = undone.at(-1);
  if (later?.at === line.cursor) return { ...replace(history, later.line), undone: undone.slice(0, -1) };
  return line.cursor < line.events.length ? jump(history, line.cursor + 1) : undefined;
}
