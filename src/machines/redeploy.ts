import { cite } from '../trace/phases.js';
import { automatic, compound, final, step } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

const canMove = ['piecesAreThere', 'piecesHaveNotMoved', 'goesElsewhere'] as const;

export const coupRedeploy = compound('6.4', 'Redeploy Phase: ARVN and NVA move, with Control frozen.', {
  phase: 'coupRedeploy',
  initial: 'leaveLaosAndCambodia',
  entry: { type: 'freezeControl', params: cite('coupRedeploy', '6.4') },
  states: {
    leaveLaosAndCambodia: automatic(
      '6.4.1',
      'COIN pieces leave Laos and Cambodia: US Troops out of play, the rest to Available.',
      {
        entry: 'removeCoinPieces',
        always: 'redeployARVNTroops',
      },
    ),
    redeployARVNTroops: step(
      'arvn',
      '6.4.2',
      'Move Troops to Cities or COIN Bases. Those on LoCs or in Provinces with no such Base must go.',
      {
        exit: 'forgetMoves',
        on: {
          coupRedeployARVNTroops: {
            guard: allOf('wellFormed', ...canMove, 'toCityOrCoinBase'),
            actions: { type: 'move', params: cite('coupRedeploy', '6.4.2') },
          },
        },
        pass: { guard: 'noTroopsAreStranded', target: 'redeployARVNPolice' },
      },
    ),
    redeployARVNPolice: step(
      'arvn',
      '6.4.2',
      'Move Police to LoCs, or to spaces in South Vietnam with COIN Control.',
      {
        exit: 'forgetMoves',
        on: {
          coupRedeployARVNPolice: {
            guard: allOf('wellFormed', ...canMove, 'toLoCOrCoinControl'),
            actions: { type: 'move', params: cite('coupRedeploy', '6.4.2') },
          },
        },
        pass: { target: 'redeployNVA' },
      },
    ),
    redeployNVA: step('nva', '6.4.3', 'Move Troops to spaces with an NVA Base.', {
      exit: 'forgetMoves',
      on: {
        coupRedeployNVATroops: {
          guard: allOf('wellFormed', ...canMove, 'toNVABase'),
          actions: { type: 'move', params: cite('coupRedeploy', '6.4.3') },
        },
      },
      pass: { target: 'checkGameEnd' },
    }),
    checkGameEnd: automatic(
      '6.4.5',
      'Control catches up with the moves. The final round ends the game here.',
      {
        entry: { type: 'adjustControl', params: cite('coupRedeploy', '6.4') },
        always: [
          {
            name: 'final round',
            guard: 'coupIsFinal',
            actions: { type: 'endGame', params: { ...cite('coupRedeploy', '6.4.5'), reason: 'finalCoup' } },
            target: 'redeployEndsGame',
          },
          { name: 'not final', isUsual: true, target: 'redeployDone' },
        ],
      },
    ),
    redeployDone: final('6.4', 'The Redeploy Phase is over.'),
    redeployEndsGame: final('6.4.5', 'The final round is over.', { output: 'gameOver' }),
  },
});
