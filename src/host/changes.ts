import { toBoard, toPosition } from '../board/board.js';
import { withChanges, boardChanges, type Change } from '../board/changes.js';
import type { Position, PositionInput } from '../board/position.js';
import { copy } from '../board/values.js';

/** The table after the `changes` of a trace entry or a preview, for animation. The given one stays as it was. */
export const applyChanges = (position: PositionInput, changes: readonly Change[]): Position =>
  toPosition(withChanges(toBoard(position), changes));

/** The changes that make one table of another. Neither is checked, so either may be a table that is still being entered. */
export const changesBetween = (before: PositionInput, after: PositionInput): Change[] =>
  copy(boardChanges(toBoard(before), toBoard(after)));
