import { assign, initialTransition } from 'xstate';
import { toPosition, type Board } from '../board/board.js';
import { withCoupCard } from '../host/deal.js';
import { stepOf } from '../host/step.js';
import type { Step } from '../trace/steps.js';
import type { GameSnapshot } from '../machines/index.js';
import { roundMachine } from '../host/machines.js';
import { pickDeserters, pickSabotage } from './aims/forced.js';
import { playStep, type Picker } from './line.js';
import { passedTo } from './passes.js';

/** For a Coup card that is not known yet: any card can stand in, as this machine lets it neither desert nor lead. */
const unknownCardMachine = roundMachine.provide({
  guards: { cardIsFailedAttempt: () => false },
  actions: {
    enterLeaderBox: assign({
      board: ({ context: { board } }) => ({ ...board, cards: { ...board.cards, played: null } }),
    }),
  },
});

function beginRound(board: Board, card: number | null): GameSnapshot {
  const input = withCoupCard(
    { ...toPosition(board), cards: { coupsLeft: board.cards.coupsLeft } },
    card ?? undefined,
  );
  return initialTransition(card ? roundMachine : unknownCardMachine, input)[0];
}

/** Plays this step if the machine is at it. */
const through = (snapshot: GameSnapshot, step: Step, pick?: Picker): GameSnapshot =>
  stepOf(snapshot) === step ? playStep(snapshot, pick).end : snapshot;

/** The moments of a round in which nobody makes a move that is not forced. A game that is over stays as it is. */
export interface DryRun {
  /** At the first choice. */
  begun: GameSnapshot;
  /** At the first choice after the Victory check. */
  checked: GameSnapshot;
  inSupport: GameSnapshot;
  /** At the first choice after Redeploy. */
  ended: GameSnapshot;
}

/** Begins a round on this table, with this card or with one that has no effect. */
export function dryRun(board: Board, card: number | null): DryRun {
  const begun = beginRound(board, card);
  const checked = through(begun, 'desertion', pickDeserters);
  const inSupport = through(checked, 'sabotage', pickSabotage);
  const redeployed = through(passedTo(inSupport, 'redeployARVNTroops'), 'redeployARVNTroops');
  return { begun, checked, inSupport, ended: passedTo(redeployed, 'rotation') };
}
