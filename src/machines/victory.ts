import { rule } from './describe.js';
import { coup } from './setup.js';

export const coupVictory = coup.createStateConfig({
  ...rule('6.1', 'Victory Phase: the game may end here.'),
  initial: 'checkVictory',
  states: {
    checkVictory: {
      ...rule('6.1', 'A faction that may win early ends the game if it is past its threshold.'),
      entry: 'countScores',
      always: [
        {
          guard: 'aFactionHasWon',
          actions: { type: 'endGame', params: { reason: 'victoryCheck', rule: '6.1' } },
          target: '#gameOver',
        },
        { target: 'victoryDone' },
      ],
    },
    victoryDone: { ...rule('6.1', 'Nobody has won yet.'), type: 'final' },
  },
});
