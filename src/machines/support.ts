import { rule, step } from './describe.js';
import { allOf, coup } from './setup.js';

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

export const coupSupport = coup.createStateConfig({
  ...rule('6.3', 'Support Phase: US and ARVN pacify, then VC agitates.'),
  initial: 'pacificationCost',
  exit: 'clearTally',
  states: {
    pacificationCost: {
      ...rule('6.3.1', 'A Pacification step costs 3, or 4 under Ky, unless a card says otherwise.'),
      always: [
        { guard: 'cardSetsCost', actions: 'setCardCost', target: 'pacifyUS' },
        { guard: allOf('kyRaisesCost', 'leaderIsIgnored'), actions: 'waiveKyCost', target: 'pacifyUS' },
        { guard: 'kyRaisesCost', actions: 'setKyCost', target: 'pacifyUS' },
        { actions: 'setUsualCost', target: 'pacifyUS' },
      ],
    },
    pacifyUS: {
      ...step(
        'us',
        '6.3.1',
        'Pacify: remove Terror or shift toward Support, spending no lower than Total Econ.',
      ),
      on: {
        coupPacifyUS: {
          guard: allOf('wellFormed', ...canBePacified, ...stepIsPossible, 'keepsSpendingFloor'),
          actions: 'pacify',
        },
        coupPass: {
          guard: allOf('wellFormed', 'byUS'),
          actions: { type: 'pass', params: { rule: '6.3.1' } },
          target: 'pacifyARVN',
        },
      },
    },
    pacifyARVN: {
      ...step('arvn', '6.3.1', 'Pacify: remove Terror or shift toward Support.'),
      on: {
        coupPacifyARVN: {
          guard: allOf('wellFormed', ...canBePacified, 'withinCardLimit', ...stepIsPossible, 'arvnCanPay'),
          actions: 'pacify',
        },
        coupPass: {
          guard: allOf('wellFormed', 'byARVN'),
          actions: { type: 'pass', params: { rule: '6.3.1' } },
          target: 'agitateVC',
        },
      },
    },
    agitateVC: {
      ...step('vc', '6.3.2', 'Agitate: remove Terror or shift toward Opposition.'),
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
          guard: allOf('wellFormed', 'byVC'),
          actions: { type: 'pass', params: { rule: '6.3.2' } },
          target: 'supportDone',
        },
      },
    },
    supportDone: { ...rule('6.3', 'The Support Phase is over.'), type: 'final' },
  },
});
