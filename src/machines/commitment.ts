import { cite } from '../trace/phases.js';
import { automatic, compound, final, step } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

const params = cite('coupCommitment', '6.5');

const canMove = [
  'fromOpenOrAvailable',
  'piecesAreThere',
  'piecesHaveNotMoved',
  'goesElsewhere',
  'toOpenOrAvailable',
] as const;

export const coupCommitment = compound(
  '6.5',
  'Commitment Phase: Casualties are cleared and US moves, with Control frozen.',
  {
    phase: 'coupCommitment',
    initial: 'clearCasualties',
    entry: { type: 'freezeControl', params },
    exit: 'clearTally',
    states: {
      clearCasualties: automatic(
        '6.5',
        'Bases and a third of the Troops in Casualties go out of play. The rest return.',
        {
          entry: ['loseBases', 'returnIrregulars'],
          always: [
            { name: 'Medevac', guard: 'cardSparesTroops', actions: 'returnTroops', target: 'commitment' },
            {
              name: 'Rotation',
              guard: 'rulesHaveRotation',
              actions: 'loseAThirdOfTroops',
              target: 'rotation',
            },
            {
              name: 'no Rotation',
              isUsual: true,
              actions: ['loseAThirdOfTroops', 'returnTroops'],
              target: 'commitment',
            },
          ],
        },
      ),
      rotation: step(
        'us',
        '6.5',
        'Rotation: place the Troops left in Casualties in Saigon, on LoCs, or under COIN Control.',
        {
          on: {
            coupCommitTroops: {
              guard: allOf('wellFormed', 'fromCasualties', 'piecesAreThere', 'toOpenSpace'),
              actions: 'rotate',
            },
          },
          always: { guard: 'noTroopCasualties', target: 'commitment' },
        },
      ),
      commitment: step(
        'us',
        '6.5',
        'Move Troops and Bases among Available, Saigon, LoCs and spaces with COIN Control.',
        {
          on: {
            coupCommitTroops: {
              guard: allOf('wellFormed', ...canMove, 'withinTenTroops'),
              actions: { type: 'move', params },
            },
            coupCommitBase: {
              guard: allOf('wellFormed', ...canMove, 'withinTwoBases', 'hasRoomForBase'),
              actions: { type: 'move', params },
            },
          },
          pass: { target: 'countWithdrawn' },
        },
      ),
      countWithdrawn: automatic(
        '6.5',
        'Control catches up with the moves. With Rotation, VC may shift 1 Population for every 2 pieces withdrawn.',
        {
          entry: { type: 'adjustControl', params },
          always: [
            {
              name: 'Withdrawal',
              guard: allOf('rulesHaveRotation', 'vcHasBudget'),
              actions: 'grantBudget',
              target: 'withdrawal',
            },
            { name: 'no Withdrawal', isUsual: true, target: 'commitmentDone' },
          ],
        },
      ),
      withdrawal: step(
        'vc',
        '6.5',
        'Withdrawal: shift spaces one level toward Opposition, paying their Population.',
        {
          on: {
            coupWithdrawalShift: {
              guard: allOf(
                'wellFormed',
                'hasPopulationToShift',
                'hasNotShifted',
                'hasLevelToShift',
                'withinBudget',
              ),
              actions: 'shiftForWithdrawal',
            },
          },
          pass: { target: 'commitmentDone' },
        },
      ),
      commitmentDone: final('6.5', 'The Commitment Phase is over.'),
    },
  },
);
