import { updated } from '../board/board.js';
import { cardName, isCoupCard, isFailedAttempt } from '../board/cards.js';
import { boardIssues } from '../board/validate.js';
import { describeIssue } from '../board/input-error.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import type { Condition } from './condition.js';

export const cardIsInPlay = ({ board }: CoupContext): boolean => board.cards.played !== null;
export const nextCardIsKnown = ({ board }: CoupContext): boolean => board.cards.upcoming.length > 0;
export const cardIsCoup = ({ board }: CoupContext): boolean => isCoupCard(board.cards.played);
export const cardIsFailedAttempt = ({ board }: CoupContext): boolean =>
  isFailedAttempt(board.cards.played as number);
export const coupIsFinal = ({ board }: CoupContext): boolean => board.cards.coupsLeft === 1;
export const skippedCoupActs = ({ board }: CoupContext): boolean => board.ruleSet.skippedCoupActs;

export function roundIsAllowed({ board }: CoupContext): boolean {
  return board.cards.consecutiveCoupRounds < board.ruleSet.coupPlan.maxConsecutiveRounds;
}

export const nextCardIsUnknown: Condition<EventOf<'revealCard'>> = {
  code: 'nextCardKnown',
  holds: (context) => !nextCardIsKnown(context),
  why: ({ board }) => `The next card is already known: ${cardName(board.cards.upcoming[0] as number)}.`,
};

export const cardIsInDeck: Condition<EventOf<'revealCard'>> = {
  code: 'cardInUse',
  holds: ({ board }, { card }) => card !== board.cards.played && !board.leaders.includes(card),
  why: ({ board }, { card }) =>
    `The next card cannot be ${cardName(card)}, which is ${card === board.cards.played ? 'being played' : 'in the leader box'}.`,
};

export const boardStaysValid: Condition<EventOf<'updateBoard'>> = {
  code: 'invalidBoard',
  holds: ({ board }, event) => boardIssues(updated(board, event.board)).length === 0,
  why: ({ board }, event) =>
    `The board would be invalid. ${boardIssues(updated(board, event.board)).map(describeIssue).join('; ')}.`,
};
