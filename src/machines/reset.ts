import { cite } from '../trace/phases.js';
import { automatic, compound, final } from './states.js';
import { allOf } from './wiring.js';

const params = cite('coupReset', '6.6');

export const coupReset = compound('6.6', 'Reset Phase: the table is made ready for the next card.', {
  phase: 'coupReset',
  initial: 'resetTrail',
  states: {
    resetTrail: automatic('6.6', 'The Trail goes from 0 to 1, or from 4 to 3.', {
      always: [
        {
          guard: 'trailIsAtZero',
          actions: { type: 'moveTrail', params: { ...params, by: 1 } },
          target: 'cardCosts',
        },
        {
          guard: allOf('trailIsAtFour', 'cardHoldsTrail'),
          actions: { type: 'holdTrailByCard', params },
          target: 'cardCosts',
        },
        {
          guard: 'trailIsAtFour',
          actions: { type: 'moveTrail', params: { ...params, by: -1 } },
          target: 'cardCosts',
        },
        { actions: { type: 'keepTrail', params }, target: 'cardCosts' },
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
