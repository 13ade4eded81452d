import type { Faction } from 'fitl-coup';
import type { Course } from '../line/run';
import type { Values } from '../line/values';
import type { RealBoard } from '../play/real-board';

/** One way that the game has gone. Its moves are only ever added to: any other change makes another line. */
export interface Line extends Course {
  name: string;
  /** The line above it in the tree. */
  parent?: number;
  /** When it parted from that line. */
  partedAt?: number;
  /** It came of a correction, which has left the uncorrected line behind. */
  isCorrected?: boolean;
}

/** Where a game stands. Since no line loses a move, going back to a spot undoes all that came after. */
export interface Spot {
  line: number;
  /** How many of the line's moves are on the board. */
  cursor: number;
  /** The first move whose changes are marked as new. */
  since: number;
  deleted: readonly number[];
}

/** Something done, and the spot on the other side of it. */
export interface Deed {
  words: string;
  spot: Spot;
}

/** An edit in the making, of the table at the cursor: its steps in order, and those that Undo took back. */
export interface Draft {
  steps: readonly Values[];
  undone: readonly Values[];
}

export interface KeptGame {
  version: 2;
  /** A line is known by its place here. */
  lines: readonly Line[];
  spot: Spot;
  past: readonly Deed[];
  future: readonly Deed[];
  draft?: Draft;
  /** Undo moves no real piece, so this is no part of a spot. A game that has not been opened has none. */
  realBoard?: RealBoard;
  /** The seats that play themselves. */
  selfPlaying?: readonly Faction[];
}

export function newGame({ position, events }: Course, cursor = events.length): KeptGame {
  return {
    version: 2,
    lines: [{ name: 'First line', position, events }],
    spot: { line: 0, cursor, since: cursor, deleted: [] },
    past: [],
    future: [],
  };
}

export const lineOf = ({ lines, spot }: KeptGame): Line => lines[spot.line] as Line;
