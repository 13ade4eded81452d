import { cite } from '../trace/phases.js';
import { desertion } from './desertion.js';
import { coupRound } from './round.js';
import { automatic, compound, final } from './plumbing/states.js';

export const coupCard = compound(
  '2.4',
  'A Coup card acts, then gets a round unless too many have come in a row.',
  {
    title: 'Coup card',
    initial: 'checkLimit',
    states: {
      checkLimit: automatic(
        '6.0',
        'A card past the limit on rounds in a row acts only if the rule set says so.',
        {
          always: [
            { name: 'round due', isUsual: true, guard: 'roundIsAllowed', target: 'failedAttempt' },
            { name: 'acts anyway', isUsual: true, guard: 'skippedCoupActs', target: 'failedAttempt' },
            { name: 'Coup card ignored', target: 'noRound' },
          ],
        },
      ),
      failedAttempt: automatic('2.4', "On Failed Attempt, a third of ARVN's cubes desert in every space.", {
        always: [
          {
            name: 'Failed Attempt',
            guard: 'cardIsFailedAttempt',
            actions: 'desertWhereNoChoice',
            target: 'desertion',
          },
          { name: 'new leader', target: 'leader' },
        ],
      }),
      desertion: desertion('leader'),
      leader: automatic('2.4', 'The card enters the leader box.', {
        entry: 'enterLeaderBox',
        always: [
          {
            name: 'round',
            isUsual: true,
            guard: 'roundIsAllowed',
            actions: 'handOffToRound',
            target: 'coupRound',
          },
          { name: 'no round', target: 'noRound' },
        ],
      }),
      coupRound: {
        ...coupRound,
        onDone: [
          { name: 'game over', isUsual: true, guard: 'endedTheGame', target: 'cardEndsGame' },
          { target: 'cardDone' },
        ],
      },
      noRound: automatic('6.0', 'The card gets no round. If it is the final Coup, the game ends.', {
        entry: 'skipRound',
        always: [
          {
            name: 'final card',
            guard: 'coupIsFinal',
            actions: { type: 'endGame', params: { ...cite('cardBoundary', '2.4'), reason: 'finalCoup' } },
            target: 'cardEndsGame',
          },
          { name: 'not final', isUsual: true, target: 'cardDone' },
        ],
      }),
      cardDone: final('2.3.7', 'The Coup card is finished.'),
      cardEndsGame: final('7', 'The Coup card has ended the game.', { output: 'gameOver' }),
    },
  },
);
