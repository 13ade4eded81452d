import { cite } from '../trace/phases.js';
import { automatic, compound, final, step } from './states.js';
import { allOf } from './wiring.js';

const canBePacified = [
  'isCityOrProvince',
  'hasCoinControl',
  'hasPolice',
  'hasOwnTroops',
  'withinPacifiedSpaces',
] as const;

const stepIsPossible = [
  'hasTerrorToRemove',
  'hasPopulationToShift',
  'hasLevelToShift',
  'terrorAllowsShift',
  'withinTwoLevels',
] as const;

export const coupSupport = compound('6.3', 'Support Phase: US and ARVN pacify, then VC agitates.', {
  phase: 'coupSupport',
  initial: 'pacificationCost',
  exit: 'clearTally',
  states: {
    pacificationCost: automatic(
      '6.3.1',
      'A Pacification step costs 3, or 4 under Ky, unless a card says otherwise.',
      {
        always: [
          { guard: 'cardSetsCost', actions: 'setCardCost', target: 'pacifyUS' },
          { guard: allOf('kyRaisesCost', 'leaderIsIgnored'), actions: 'waiveKyCost', target: 'pacifyUS' },
          { guard: 'kyRaisesCost', actions: 'setKyCost', target: 'pacifyUS' },
          { actions: 'setUsualCost', target: 'pacifyUS' },
        ],
      },
    ),
    pacifyUS: step('us', '6.3.1', 'Pacify: remove Terror or shift toward Support.', {
      on: {
        coupPacifyUS: {
          guard: allOf('wellFormed', ...canBePacified, ...stepIsPossible, 'keepsSpendingFloor'),
          actions: 'pacify',
        },
        coupPass: {
          guard: allOf('wellFormed', 'forPacifyUS', 'byUS'),
          actions: { type: 'pass', params: { ...cite('coupSupport', '6.3.1'), step: 'pacifyUS' } },
          target: 'pacifyARVN',
        },
      },
      always: { guard: 'usSitsOut', target: 'pacifyARVN' },
    }),
    pacifyARVN: step('arvn', '6.3.1', 'Pacify: remove Terror or shift toward Support.', {
      on: {
        coupPacifyARVN: {
          guard: allOf('wellFormed', ...canBePacified, 'withinCardLimit', ...stepIsPossible, 'arvnCanPay'),
          actions: 'pacify',
        },
        coupPass: {
          guard: allOf('wellFormed', 'forPacifyARVN', 'byARVN'),
          actions: { type: 'pass', params: { ...cite('coupSupport', '6.3.1'), step: 'pacifyARVN' } },
          target: 'agitateVC',
        },
      },
      always: { guard: 'arvnSitsOut', target: 'agitateVC' },
    }),
    agitateVC: step('vc', '6.3.2', 'Agitate: remove Terror or shift toward Opposition.', {
      on: {
        coupAgitateVC: {
          guard: allOf(
            'wellFormed',
            'isCityOrProvince',
            'hasVCPiece',
            'lacksCoinControl',
            'withinAgitatedSpaces',
            'hasGuerrillasForCard',
            ...stepIsPossible,
            'vcCanPay',
          ),
          actions: ['spendGuerrillas', 'agitate'],
        },
        coupPass: {
          guard: allOf('wellFormed', 'forAgitateVC', 'byVC'),
          actions: { type: 'pass', params: { ...cite('coupSupport', '6.3.2'), step: 'agitateVC' } },
          target: 'supportDone',
        },
      },
      always: { guard: 'vcSitsOut', target: 'supportDone' },
    }),
    supportDone: final('6.3', 'The Support Phase is over.'),
  },
});
