import { cite } from '../trace/phases.js';
import { automatic, compound, final } from './plumbing/states.js';

export const coupVictory = compound('6.1', 'Victory Phase: the game may end here.', {
  phase: 'coupVictory',
  initial: 'checkVictory',
  states: {
    checkVictory: automatic(
      '6.1',
      'A faction that may win early ends the game if it is past its threshold.',
      {
        entry: 'countScores',
        always: [
          {
            name: 'early win',
            guard: 'aFactionHasWon',
            actions: { type: 'endGame', params: { ...cite('coupVictory', '6.1'), reason: 'victoryCheck' } },
            target: 'victoryEndsGame',
          },
          { name: 'no winner', isUsual: true, target: 'victoryDone' },
        ],
      },
    ),
    victoryDone: final('6.1', 'Nobody has won yet.'),
    victoryEndsGame: final('6.1', 'A faction has won.', { output: 'gameOver' }),
  },
});
