import { marginsOf, playerMargins, resultOf, scoresOf, type GameResult } from '../board/scores.js';
import { cite, type Citation } from '../trace/phases.js';
import type { Action } from './action.js';
import { record } from './record.js';

export const countScores: Action = {
  about: "Counts each faction's score and margin.",
  run(context) {
    const scores = scoresOf(context.board);
    return record(context, cite('coupVictory', '6.1'), {
      type: 'victoryCheck',
      scores,
      margins: marginsOf(scores),
    });
  },
};

export const endGame: Action<unknown, Citation & Pick<GameResult, 'reason'>> = {
  about: 'Ranks the factions, and names the winner.',
  run(context, _, { reason, ...citation }) {
    const result = resultOf(context.board, reason);
    const margins = playerMargins(context.board, reason);
    return record({ ...context, result }, citation, { type: 'gameOver', ...result, margins });
  },
};
