import { cite } from '../trace/phases.js';
import { automatic, compound, final } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

const params = cite('coupReset', '6.6');

export const coupReset = compound('6.6', 'Reset Phase: the table is made ready for the next card.', {
  phase: 'coupReset',
  initial: 'resetTrail',
  states: {
    resetTrail: automatic('6.6', 'The Trail goes from 0 to 1, or from 4 to 3.', {
      always: [
        {
          name: 'Trail reset to 1',
          guard: 'trailIsAtZero',
          actions: { type: 'moveTrail', params: { ...params, by: 1 } },
          target: 'cardCosts',
        },
        {
          name: 'Trail kept at 4',
          guard: allOf('trailIsAtFour', 'cardHoldsTrail'),
          actions: { type: 'holdTrailByCard', params },
          target: 'cardCosts',
        },
        {
          name: 'Trail reset to 3',
          guard: 'trailIsAtFour',
          actions: { type: 'moveTrail', params: { ...params, by: -1 } },
          target: 'cardCosts',
        },
        {
          name: 'Trail not reset',
          isUsual: true,
          actions: { type: 'keepTrail', params },
          target: 'cardCosts',
        },
      ],
    }),
    cardCosts: automatic('6.6', 'NVA pays for any card that charges it in Reset.', {
      entry: 'chargeResetCost',
      always: 'clearMarkers',
    }),
    clearMarkers: automatic('6.6', 'All Terror and Sabotage is removed.', {
      entry: 'removeMarkers',
      always: 'goUnderground',
    }),
    goUnderground: automatic('6.6', 'Guerrillas, Irregulars and Rangers go Underground.', {
      entry: 'flipUnderground',
      always: 'clearMomentum',
    }),
    clearMomentum: final('6.6', 'Momentum is discarded and every faction becomes Eligible.', {
      entry: 'resetCards',
    }),
  },
});
