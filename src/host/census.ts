import { toBoard, type Board } from '../board/board.js';
import { available } from '../board/counts.js';
import { controlMap, type ControlMap } from '../board/control.js';
import { POOL_NAMES, type Pool } from '../board/pieces.js';
import type { PositionInput } from '../board/position.js';
import { marginsOf, scoresOf, type Scores } from '../board/scores.js';

/** What follows from a table, and is never written in a position. */
export interface Census {
  control: ControlMap;
  available: Record<Pool, number>;
  scores: Scores;
  /** Each faction's own score less its threshold. */
  margins: Scores;
}

export function takeCensus(board: Board): Census {
  const scores = scoresOf(board);
  return {
    control: controlMap(board),
    available: Object.fromEntries(
      POOL_NAMES.map((pool) => [pool, available(board, pool)]),
    ) as Census['available'],
    scores,
    margins: marginsOf(scores),
  };
}

/** Counts a table that is still being entered. It is not checked, so an overdrawn pool shows below 0. */
export const censusOf = (position: PositionInput): Census => takeCensus(toBoard(position));
