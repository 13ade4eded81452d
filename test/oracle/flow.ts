// The order of play. Each function runs on to the next step that waits.
import { add, count, countAll, editSpace } from './board.js';
import { ARVN_CUBES, GREAT_SOCIETY, HONOLULU, isCoup, isFailedAttempt, SPACES, TO_QUOC } from './data.js';
import { withdrawalBudget } from './moves.js';
import {
  clearCasualties,
  earn,
  freezeControl,
  leaveLaosAndCambodia,
  markersLeft,
  reset,
  sabotageDue,
} from './phases.js';
import type { Round, State } from './types.js';
import { finalCoup, victoryCheck } from './victory.js';

export const newRound = (): Round => ({
  deserting: [],
  bought: [],
  frozen: {},
  moves: [],
  withdrawalShifts: [],
});
export const desertersDue = (s: State, id: string) => Math.floor(countAll(s, id, ARVN_CUBES) / 3);
const getsRound = (s: State) =>
  s.cards.consecutiveCoupRounds < (s.options.coupPlan.maxConsecutiveRounds ?? 1);
const isFinal = (s: State) => s.cards.coupsLeft === 1;

/** [2.3.7] */
export function drawCard(s: State) {
  const [played = null, ...upcoming] = s.cards.upcoming;
  s.cards = { ...s.cards, played, upcoming };
  playCard(s);
}

export function playCard(s: State) {
  const card = s.cards.played;
  s.round = newRound();
  if (card === null) {
    s.step = 'awaitingCard';
  } else if (!isCoup(card)) {
    s.cards = { ...s.cards, consecutiveCoupRounds: 0 };
    s.step = 'eventCard';
  } else if (getsRound(s) || s.options.skippedCoupActs) {
    if (isFailedAttempt(card)) beginDesertion(s);
    continueDesertion(s);
  } else {
    skipCoup(s);
  }
}

function beginDesertion(s: State) {
  for (const id of SPACES.filter((id) => desertersDue(s, id) > 0)) {
    if (count(s, id, 'arvnPolice') === 0) add(s, id, 'arvnTroops', -desertersDue(s, id));
    else if (count(s, id, 'arvnTroops') === 0) add(s, id, 'arvnPolice', -desertersDue(s, id));
    else s.round.deserting = [...s.round.deserting, id];
  }
}

export function continueDesertion(s: State) {
  if (s.round.deserting.length > 0) {
    s.step = 'desertion';
    return;
  }
  if (s.round.borrower) {
    s.step = 'eventCard';
    return;
  }
  seatLeader(s, Number(s.cards.played));
  if (!getsRound(s)) return skipCoup(s);
  s.cards = { ...s.cards, consecutiveCoupRounds: s.cards.consecutiveCoupRounds + 1 };
  s.lifecycle = [...s.lifecycle, 'coupHandoff'];
  if (!victoryCheck(s)) continueSabotage(s);
}

/** [2.4] */
function seatLeader(s: State, card: number) {
  s.leaders = isFailedAttempt(card) ? [...s.leaders, card] : [card, ...s.leaders];
  if (!isFailedAttempt(card)) s.leaderFlipped = false;
  s.lifecycle = [...s.lifecycle, 'coupToLeader'];
}

function skipCoup(s: State) {
  s.lifecycle = [...s.lifecycle, 'coupSkipped'];
  if (isFinal(s)) finalCoup(s);
  else finishCoup(s);
}

function finishCoup(s: State) {
  if (!s.leaders.includes(Number(s.cards.played))) s.skipped = [...s.skipped, Number(s.cards.played)];
  s.cards = { ...s.cards, coupsLeft: s.cards.coupsLeft - 1 };
  drawCard(s);
}

/** [6.2.1] A pick uses one marker and one due LoC, so a shortage lasts until the markers are gone. */
export function continueSabotage(s: State) {
  const due = sabotageDue(s);
  const markers = markersLeft(s);
  if (markers > 0 && markers < due.length) {
    s.step = 'sabotage';
    return;
  }
  if (markers > 0) for (const id of due) editSpace(s, id, { sabotage: true });
  earn(s);
  s.step = 'pacifyUS';
}

export function continueRotation(s: State) {
  s.step = s.casualties.usTroops ? 'rotation' : 'commitment';
}

function beginCommitment(s: State) {
  freezeControl(s);
  clearCasualties(s);
  continueRotation(s);
}

export function borrowPhase(s: State, faction?: string) {
  s.round.borrower = Number(s.cards.played);
  if (s.round.borrower === GREAT_SOCIETY) beginCommitment(s);
  else if (s.round.borrower === TO_QUOC) {
    beginDesertion(s);
    continueDesertion(s);
  } else s.step = faction === 'arvn' ? 'pacifyARVN' : 'pacifyUS';
}

export function pass(s: State) {
  const { borrower } = s.round;
  if (borrower === HONOLULU || (borrower && s.step === 'pacifyARVN')) s.step = 'eventCard';
  else if (s.step === 'pacifyUS') s.step = 'pacifyARVN';
  else if (s.step === 'pacifyARVN') s.step = 'agitateVC';
  else if (s.step === 'agitateVC') {
    freezeControl(s);
    leaveLaosAndCambodia(s);
    s.step = 'redeployARVNTroops';
  } else if (s.step === 'redeployARVNTroops') s.step = 'redeployARVNPolice';
  else if (s.step === 'redeployARVNPolice') s.step = 'redeployNVA';
  else if (s.step === 'redeployNVA' && isFinal(s)) finalCoup(s);
  else if (s.step === 'redeployNVA') beginCommitment(s);
  else if (s.step === 'commitment' && s.options.rotation && withdrawalBudget(s) > 0) s.step = 'withdrawal';
  else if (borrower) s.step = 'eventCard';
  else {
    reset(s);
    finishCoup(s);
  }
}
