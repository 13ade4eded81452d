import type { CoupEvent, Faction } from 'fitl-coup';
import { recordOf, type GameRecord } from './timeline';
import type { Values } from '../edit/values';
import type { RealBoard } from '../play/real-board';

// A game as the page keeps it. It has several lines, since a player can go back and play on differently, or correct the
// table. A line never loses a move, so Undo only has to remember the spot at which the game stood.

/** One way that the game has gone. Moves can be added at its end, and any other change makes a new line. */
export interface Line extends GameRecord {
  name: string;
  /** The line above it in the tree. */
  parent?: number;
  /** When it parted from that line. */
  partedAt?: number;
}

/** Where a game stands: on which line, and how far along it. */
export interface SpotOnLine {
  line: number;
  /** How many of the line's moves are on the board. */
  cursor: number;
  /** The first move whose changes are marked as new. */
  since: number;
  /** The lines that are hidden. They stay in the game, so that Undo can bring them back. */
  deleted: readonly number[];
}

/** One thing that Undo or Redo can do: its name on the button, and the spot that it goes to. */
export interface UndoEntry {
  words: string;
  spot: SpotOnLine;
  /** The line that it goes to takes the name of the line that it leaves. */
  isCorrection?: boolean;
}

/** Values for the table, or a choice that the replay of the edited table needs. */
export type DraftStep = Values | CoupEvent;

export const isChoice = (step: DraftStep): step is CoupEvent => 'type' in step;

/** An edit in the making: its steps in order, and those that Undo took back. */
export interface Draft {
  steps: readonly DraftStep[];
  undone: readonly DraftStep[];
}

export const withSteps = <Step>(
  { steps, undone }: Draft,
  change: (step: DraftStep) => Step,
): Record<keyof Draft, Step[]> => ({ steps: steps.map(change), undone: undone.map(change) });

/** What was said of the moves from `since` to `cursor` of a line. */
export interface Warning extends Pick<SpotOnLine, 'line' | 'cursor' | 'since'> {
  words: string;
  /** The player has chosen to keep the moves. */
  isSeen?: boolean;
}

export interface KeptGame {
  version: 5;
  /** A line's id is its index here. */
  lines: readonly Line[];
  spot: SpotOnLine;
  past: readonly UndoEntry[];
  future: readonly UndoEntry[];
  draft?: Draft;
  /** For the checklist. Undo leaves it alone, as it moves no real piece. It is set when the game is first opened. */
  realBoard?: RealBoard;
  /** The seats that play themselves. */
  selfPlaying?: readonly Faction[];
  warnings?: readonly Warning[];
}

export function newGame(record: GameRecord, cursor = record.events.length): KeptGame {
  return {
    version: 5,
    lines: [{ name: 'First line', ...recordOf(record) }],
    spot: { line: 0, cursor, since: cursor, deleted: [] },
    past: [],
    future: [],
  };
}

export const lineOf = ({ lines, spot }: KeptGame): Line => lines[spot.line] as Line;

/** Whether a stored version has all that is worth keeping of a game. An editor that has only been opened holds nothing. */
export function isAsGoodAs(stored: KeptGame | undefined, { draft, ...game }: KeptGame): boolean {
  const isBlank = !draft?.steps.length && !draft?.undone.length;
  return (
    !!stored &&
    (draft === stored.draft || (isBlank && !stored.draft)) &&
    Object.entries(game).every(([key, value]) => value === stored[key as keyof KeptGame])
  );
}
