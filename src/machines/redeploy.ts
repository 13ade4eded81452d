import { rule, step } from './describe.js';
import { allOf, coup } from './setup.js';

const canMove = ['piecesAreThere', 'piecesHaveNotMoved', 'goesElsewhere'] as const;

export const coupRedeploy = coup.createStateConfig({
  ...rule('6.4', 'Redeploy Phase: ARVN and NVA move, with Control frozen.'),
  initial: 'leaveLaosAndCambodia',
  entry: { type: 'freezeControl', params: { rule: '6.4' } },
  states: {
    leaveLaosAndCambodia: {
      ...rule('6.4.1', 'COIN pieces leave Laos and Cambodia: US Troops out of play, the rest to Available.'),
      entry: 'removeCoinPieces',
      always: 'redeployARVNTroops',
    },
    redeployARVNTroops: {
      ...step(
        'arvn',
        '6.4.2',
        'Move Troops to Cities or COIN Bases. Those on LoCs or in Provinces with no such Base must go.',
      ),
      exit: 'forgetMoves',
      on: {
        coupRedeployARVNTroops: {
          guard: allOf('wellFormed', ...canMove, 'toCityOrCoinBase'),
          actions: { type: 'move', params: { rule: '6.4.2' } },
        },
        coupPass: {
          guard: allOf('wellFormed', 'byARVN', 'noTroopsAreStranded'),
          actions: { type: 'pass', params: { rule: '6.4.2' } },
          target: 'redeployARVNPolice',
        },
      },
    },
    redeployARVNPolice: {
      ...step('arvn', '6.4.2', 'Move Police to LoCs, or to spaces in South Vietnam with COIN Control.'),
      exit: 'forgetMoves',
      on: {
        coupRedeployARVNPolice: {
          guard: allOf('wellFormed', ...canMove, 'toLoCOrCoinControl'),
          actions: { type: 'move', params: { rule: '6.4.2' } },
        },
        coupPass: {
          guard: allOf('wellFormed', 'byARVN'),
          actions: { type: 'pass', params: { rule: '6.4.2' } },
          target: 'redeployNVA',
        },
      },
    },
    redeployNVA: {
      ...step('nva', '6.4.3', 'Move Troops to spaces with an NVA Base.'),
      exit: 'forgetMoves',
      on: {
        coupRedeployNVATroops: {
          guard: allOf('wellFormed', ...canMove, 'toNVABase'),
          actions: { type: 'move', params: { rule: '6.4.3' } },
        },
        coupPass: {
          guard: allOf('wellFormed', 'byNVA'),
          actions: { type: 'pass', params: { rule: '6.4.3' } },
          target: 'checkGameEnd',
        },
      },
    },
    checkGameEnd: {
      ...rule('6.4.5', 'Control catches up with the moves. The final round ends the game here.'),
      entry: { type: 'adjustControl', params: { rule: '6.4' } },
      always: [
        {
          guard: 'coupIsFinal',
          actions: { type: 'endGame', params: { reason: 'finalCoup', rule: '6.4.5' } },
          target: '#gameOver',
        },
        { target: 'redeployDone' },
      ],
    },
    redeployDone: { ...rule('6.4', 'The Redeploy Phase is over.'), type: 'final' },
  },
});
