import type { Position } from 'fitl-coup';
import type { Course } from '../line/run';
import type { Values } from '../line/values';

/** One way that the game has gone. A line only ever grows: anything else that is done to it makes another. */
export interface Line extends Course {
  name: string;
  /** The line that it branched from. */
  parent?: number;
}

/** Where a game stands. Since no line is ever changed, going back to a spot undoes all that came after. */
export interface Spot {
  line: number;
  /** How many of the line's moves are on the board. */
  cursor: number;
  /** The first moment whose changes are marked as new. */
  since: number;
  /** The items of the checklist that are done. */
  ticked: readonly number[];
  deleted: readonly number[];
}

/** Something done, and the spot on the other side of it. */
export interface Deed {
  words: string;
  spot: Spot;
}

/** An edit in the making: its steps in order, and those that Undo took back. */
export interface Draft {
  steps: readonly Values[];
  undone: readonly Values[];
}

export interface KeptGame {
  /** A line is known by its place here. */
  lines: readonly Line[];
  spot: Spot;
  past: readonly Deed[];
  future: readonly Deed[];
  draft?: Draft;
}

export function newGame(
  { position, events }: { position: Position; events: readonly unknown[] },
  cursor = events.length,
): KeptGame {
  return {
    lines: [{ name: 'First line', position, moves: events.map((event) => ({ event })) }],
    spot: { line: 0, cursor, since: cursor, ticked: [], deleted: [] },
    past: [],
    future: [],
  };
}

export const lineOf = ({ lines, spot }: KeptGame): Line => lines[spot.line] as Line;
