import { automatic, compound, final, step } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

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
      'The cost of a Pacification step depends on the cards and the leader.',
      {
        always: [
          { name: 'discount', guard: 'cardSetsCost', actions: 'setCardCost', target: 'pacifyUS' },
          {
            name: 'flipped Ky',
            guard: allOf('kyRaisesCost', 'leaderIsIgnored'),
            actions: 'waiveKyCost',
            target: 'pacifyUS',
          },
          { name: 'Ky', guard: 'kyRaisesCost', actions: 'setKyCost', target: 'pacifyUS' },
          { name: 'usual cost', isUsual: true, actions: 'setUsualCost', target: 'pacifyUS' },
        ],
      },
    ),
    pacifyUS: step('us', '6.3.1', 'Pacify: remove Terror or shift toward Support.', {
      on: {
        coupPacifyUS: {
          guard: allOf('wellFormed', ...canBePacified, ...stepIsPossible, 'keepsSpendingFloor'),
          actions: 'pacify',
        },
      },
      pass: { target: 'pacifyARVN' },
      always: { name: 'ARVN alone', guard: 'usSitsOut', target: 'pacifyARVN' },
    }),
    pacifyARVN: step('arvn', '6.3.1', 'Pacify: remove Terror or shift toward Support.', {
      on: {
        coupPacifyARVN: {
          guard: allOf('wellFormed', ...canBePacified, 'withinCardLimit', ...stepIsPossible, 'arvnCanPay'),
          actions: 'pacify',
        },
      },
      pass: { target: 'agitateVC' },
      always: { name: 'US alone', guard: 'arvnSitsOut', target: 'agitateVC' },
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
      },
      pass: { target: 'supportDone' },
      always: { guard: 'vcSitsOut', target: 'supportDone' },
    }),
    supportDone: final('6.3', 'The Support Phase is over.'),
  },
});
