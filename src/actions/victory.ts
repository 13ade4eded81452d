import { marginsOf, playerMargins, resultOf, scoresOf, type GameResult } from '../board/scores.js';
import type { CoupContext } from '../state/context.js';
import { record, type Citing } from './record.js';

export function countScores(context: CoupContext): CoupContext {
  const scores = scoresOf(context.board);
  return record(context, '6.1', { type: 'victoryCheck', scores, margins: marginsOf(scores) });
}

export function endGame(
  context: CoupContext,
  _: unknown,
  { rule, reason }: Citing & Pick<GameResult, 'reason'>,
): CoupContext {
  const result = resultOf(context.board, reason);
  return record({ ...context, result }, rule, {
    type: 'gameOver',
    ...result,
    margins: playerMargins(context.board, reason),
  });
}
