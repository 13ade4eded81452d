import { playersIn } from '../board/players.js';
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
    const { board } = context;
    const scores = scoresOf(board);
    const result = resultOf(board, reason, scores);
    const margins = playerMargins(board, reason, scores);
    const players = playersIn(result.ranking, board, reason, scores);
    return record({ ...context, result }, citation, { type: 'gameOver', ...result, margins, players });
  },
};
