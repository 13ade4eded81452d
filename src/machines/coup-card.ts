import { rule, step } from './describe.js';
import { coupRound } from './round.js';
import { allOf, coup } from './setup.js';

export const coupCard = coup.createStateConfig({
  ...rule('2.4', 'A Coup card acts, then gets a round unless too many have come in a row.'),
  initial: 'checkLimit',
  states: {
    checkLimit: {
      ...rule('6.0', 'A card past the limit on rounds in a row acts only if the rule set says so.'),
      always: [
        { guard: 'roundIsAllowed', target: 'failedAttempt' },
        { guard: 'skippedCoupActs', target: 'failedAttempt' },
        { target: 'noRound' },
      ],
    },
    failedAttempt: {
      ...rule('2.4', "On Failed Attempt, a third of ARVN's cubes desert in every space."),
      always: [
        { guard: 'cardIsFailedAttempt', actions: 'desertWhereNoChoice', target: 'desertion' },
        { target: 'leader' },
      ],
    },
    desertion: {
      ...step('arvn', '2.4', 'Pick the Troops and Police that desert, wherever there are both.'),
      on: {
        coupDesert: {
          guard: allOf('wellFormed', 'awaitsDeserters', 'isAThirdOfCubes', 'hasThoseCubes'),
          actions: 'desertAsPicked',
        },
      },
      always: { guard: 'desertionIsOver', target: 'leader' },
    },
    leader: {
      ...rule('2.4', 'The card enters the leader box.'),
      entry: 'enterLeaderBox',
      always: [
        { guard: 'roundIsAllowed', actions: 'handOffToRound', target: 'coupRound' },
        { target: 'noRound' },
      ],
    },
    coupRound: { ...coupRound, onDone: 'cardDone' },
    noRound: {
      ...rule('6.0', 'The card gets no round. If it is the final Coup, the game ends.'),
      entry: 'skipRound',
      always: [
        {
          guard: 'coupIsFinal',
          actions: { type: 'endGame', params: { reason: 'finalCoup', rule: '2.4' } },
          target: '#gameOver',
        },
        { target: 'cardDone' },
      ],
    },
    cardDone: { ...rule('2.3.7', 'The Coup card is finished.'), type: 'final' },
  },
});
