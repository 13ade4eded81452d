import { updated } from '../board/board.js';
import { isCoupCard, isFailedAttempt } from '../board/cards.js';
import { changesBetween, setCards, setField } from '../board/changes.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import { playedCard, record } from './record.js';

export function revealCard(context: CoupContext, { card }: EventOf<'revealCard'>): CoupContext {
  return record(context, '2.3.7', { type: 'cardRevealed', card }, [
    setCards(context.board, 'upcoming', [card]),
  ]);
}

export function playNextCard(context: CoupContext): CoupContext {
  const { board } = context;
  const [card, ...upcoming] = board.cards.upcoming as [number, ...number[]];
  return record(context, '2.3.7', { type: 'cardPlayed', card }, [
    setCards(board, 'played', card),
    setCards(board, 'upcoming', upcoming),
  ]);
}

export function beginEventCard(context: CoupContext): CoupContext {
  const { board } = context;
  const changes = board.cards.consecutiveCoupRounds ? [setCards(board, 'consecutiveCoupRounds', 0)] : [];
  return record(context, '2.3.7', { type: 'eventCard', card: playedCard(board) }, changes);
}

export function updateBoard(context: CoupContext, event: EventOf<'updateBoard'>): CoupContext {
  const { board } = context;
  return record(
    context,
    '2.3.7',
    { type: 'boardUpdated' },
    changesBetween(board, updated(board, event.board)),
  );
}

export function finishCard(context: CoupContext): CoupContext {
  const { board } = context;
  const card = playedCard(board);
  const changes = [setCards(board, 'played', null)];
  if (isCoupCard(card)) changes.push(setCards(board, 'coupsLeft', board.cards.coupsLeft - 1));
  return record(context, '2.3.7', { type: 'cardFinished', card }, changes);
}

export function enterLeaderBox(context: CoupContext): CoupContext {
  const { board } = context;
  const card = playedCard(board);
  const leads = !isFailedAttempt(card);
  const changes = [setField(board, 'leaders', leads ? [card, ...board.leaders] : [...board.leaders, card])];
  if (leads && board.leaderFlipped) changes.push(setField(board, 'leaderFlipped', false));
  return record(context, '2.4', { type: 'coupToLeader', card }, changes);
}

export function handOffToRound(context: CoupContext): CoupContext {
  const { board } = context;
  const { coupsLeft, consecutiveCoupRounds } = board.cards;
  return record(context, '6.0', { type: 'coupHandoff', card: playedCard(board), final: coupsLeft === 1 }, [
    setCards(board, 'consecutiveCoupRounds', consecutiveCoupRounds + 1),
  ]);
}

export function skipRound(context: CoupContext): CoupContext {
  const { board } = context;
  const limit = board.ruleSet.coupPlan.maxConsecutiveRounds;
  return record(context, '6.0', { type: 'coupSkipped', card: playedCard(board), limit });
}
