import { cite } from '../trace/phases.js';
import { automatic, compound, final, step } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

const params = cite('coupResources', '6.2.2');

export const coupResources = compound('6.2', 'Resources Phase: Sabotage, the Trail, earnings and Aid.', {
  phase: 'coupResources',
  initial: 'spreadSabotage',
  states: {
    spreadSabotage: automatic(
      '6.2.1',
      'Sabotage goes on LoCs where Guerrillas outnumber COIN, or next to a City without COIN Control.',
      {
        always: [
          {
            name: 'none due',
            isUsual: true,
            guard: 'noLoCIsDue',
            actions: 'sabotageNothing',
            target: 'degradeTrail',
          },
          { name: 'Sabotage', guard: 'markersSuffice', actions: 'sabotageAllDue', target: 'degradeTrail' },
          { name: 'markers short', target: 'sabotage' },
        ],
      },
    ),
    sabotage: step('vc', '6.2.1', 'Markers are short: pick the LoCs to sabotage.', {
      on: { coupSabotage: { guard: allOf('wellFormed', 'isDueForSabotage'), actions: 'sabotageAsPicked' } },
      always: { guard: 'markersAreGone', actions: 'sabotageNothing', target: 'degradeTrail' },
    }),
    degradeTrail: automatic('6.2.2', 'COIN Control anywhere in Laos or Cambodia lowers the Trail by 1.', {
      always: [
        {
          name: 'Trail at 0',
          guard: 'trailIsAtZero',
          actions: { type: 'keepTrail', params },
          target: 'arvnEarnings',
        },
        {
          name: 'Trail held',
          guard: allOf('coinControlsLaosOrCambodia', 'cardHoldsTrail'),
          actions: { type: 'holdTrailByCard', params },
          target: 'arvnEarnings',
        },
        {
          name: 'Trail lowered',
          guard: 'coinControlsLaosOrCambodia',
          actions: { type: 'moveTrail', params: { ...params, by: -1 } },
          target: 'arvnEarnings',
        },
        {
          name: 'Trail not lowered',
          isUsual: true,
          actions: { type: 'keepTrail', params },
          target: 'arvnEarnings',
        },
      ],
    }),
    arvnEarnings: automatic('6.2.3', 'ARVN earns Aid plus the Econ of the unsabotaged LoCs.', {
      entry: 'payARVN',
      always: 'insurgentEarnings',
    }),
    insurgentEarnings: automatic(
      '6.2.4',
      'VC earns its Bases. NVA earns its Bases in Laos and Cambodia plus twice the Trail.',
      {
        entry: ['payVC', 'payNVA'],
        always: 'casualtiesAndAid',
      },
    ),
    casualtiesAndAid: final('6.2.5', 'Aid drops by 3 for each piece in Casualties.', {
      entry: 'cutAid',
    }),
  },
});
