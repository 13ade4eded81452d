import { assign, initialTransition } from 'xstate';
import { toPosition, type Board } from '../board/board.js';
import { CARD_NUMBERS, isCoupCard } from '../board/cards.js';
import { candidateEvents, legalEvents } from '../host/legal-events.js';
import { limitsOf } from '../host/limits.js';
import { take } from '../host/play.js';
import { stepOf } from '../host/step.js';
import type { Step } from '../trace/steps.js';
import type { GameSnapshot } from '../machines/index.js';
import { roundMachine } from '../host/machines.js';
import type { CoupEvent, EventOf } from '../state/events.js';
import { passedTo } from './play.js';
import { sabotagePicks } from './sabotage.js';

/** Any Coup card can stand in for an unknown one, as it is put away before it does anything. */
const unknownCardMachine = roundMachine.provide({
  guards: { cardIsFailedAttempt: () => false },
  actions: {
    enterLeaderBox: assign({
      board: ({ context: { board } }) => ({ ...board, cards: { ...board.cards, played: null } }),
    }),
  },
});

function beginRound(board: Board, card: number | null): GameSnapshot {
  const played = card ?? CARD_NUMBERS.find((other) => isCoupCard(other) && !board.leaders.includes(other));
  const cards = { played, coupsLeft: board.cards.coupsLeft };
  return initialTransition(card ? roundMachine : unknownCardMachine, { ...toPosition(board), cards })[0];
}

/** Troops desert first, but one stays, so that ARVN keeps both kinds of cube and every chance to pacify. */
function pickDeserters(snapshot: GameSnapshot): CoupEvent | undefined {
  const { spaces } = snapshot.context.board;
  return (legalEvents(snapshot) as EventOf<'coupDesert'>[]).findLast(
    ({ targetSpace, troops }) => troops < spaces[targetSpace].arvnTroops,
  );
}

/** Where stranded Troops go changes nothing that is forecast. */
function moveStranded(snapshot: GameSnapshot): CoupEvent | undefined {
  const [from] = limitsOf(snapshot).mustMove ?? [];
  return from && candidateEvents(snapshot, { from }).findLast((event) => snapshot.can(event));
}

/** Takes the events that `pick` gives at this step, until it gives none or the step ends. */
function playStep(
  snapshot: GameSnapshot,
  step: Step,
  pick: (snapshot: GameSnapshot) => CoupEvent | undefined,
): GameSnapshot {
  const event = stepOf(snapshot) === step && pick(snapshot);
  return event ? playStep(take(snapshot, event), step, pick) : snapshot;
}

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
  const checked = playStep(begun, 'desertion', pickDeserters);
  const inSupport = playStep(checked, 'sabotage', (snapshot) => sabotagePicks(snapshot)[0]);
  const redeployed = playStep(passedTo(inSupport, 'redeployARVNTroops'), 'redeployARVNTroops', moveStranded);
  return { begun, checked, inSupport, ended: passedTo(redeployed, 'rotation') };
}
