import { playedCard, withUpdate, type Board } from '../board/board.js';
import { cardName, isCoupCard, isFailedAttempt } from '../board/cards.js';
import { boardIssues } from '../board/validate.js';
import { withEdit } from '../board/edit.js';
import { worded, type InputIssue } from '../board/input-error.js';
import { isFinalCoup } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { DoneEvent, EventOf } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

export const cardIsInPlay: Guard = {
  about: 'A card is being played.',
  holds: ({ board }) => board.cards.played !== null,
};

export const nextCardIsKnown: Guard = {
  about: 'The next card has been revealed.',
  holds: ({ board }) => board.cards.upcoming.length > 0,
};

export const cardIsCoup: Guard = {
  about: 'The card being played is a Coup card.',
  holds: ({ board }) => isCoupCard(board.cards.played),
};

export const cardIsFailedAttempt: Guard = {
  about: 'The card being played is a Failed Attempt.',
  holds: ({ board }) => isFailedAttempt(board.cards.played as number),
};

export const coupIsFinal: Guard = {
  about: 'This is the last Coup card of the game.',
  holds: ({ board }) => isFinalCoup(board),
};

export const skippedCoupActs: Guard = {
  about: 'Under this rule set, a Coup card acts even when it gets no round.',
  holds: ({ board }) => board.ruleSet.skippedCoupActs,
};

export const roundIsAllowed: Guard = {
  about: 'The limit on rounds in a row has not been reached.',
  holds: ({ board }) => board.cards.consecutiveCoupRounds < board.ruleSet.coupPlan.maxConsecutiveRounds,
};

export const endedTheGame: Guard<DoneEvent> = {
  about: 'The state that has just finished ended the game.',
  holds: (_, { output }) => output === 'gameOver',
};

export const nextCardIsUnknown: Condition<EventOf<'revealCard'>> = {
  about: 'The next card has not been revealed yet.',
  code: 'nextCardKnown',
  holds: (context, event) => !nextCardIsKnown.holds(context, event),
  why: ({ board }) => `The next card is already known: ${cardName(board.cards.upcoming[0] as number)}.`,
};

/** An `endCard` that names its card is refused on any other, so one that is sent twice skips nothing. */
export const forThisCard: Condition<EventOf<'endCard'>> = {
  about: 'The card that the event names is the one being played.',
  code: 'wrongStep',
  applies: (_, { card }) => card !== undefined,
  holds: ({ board }, { card }) => card === board.cards.played,
  why: ({ board }, { card }) =>
    `This ends ${cardName(card as number)}, and the card being played is ${cardName(playedCard(board))}.`,
};

/** Where a card is, if it cannot be in the deck. */
function whereIs({ board, discarded }: CoupContext, card: number): string | false {
  if (card === board.cards.played) return 'is being played';
  if (board.leaders.includes(card)) return 'is in the leader box';
  return discarded.includes(card) && 'has been played';
}

export const cardIsInDeck: Condition<EventOf<'revealCard'>> = {
  about: 'The card is not being played, and is not a Coup card that has been.',
  code: 'cardInUse',
  holds: (context, { card }) => !whereIs(context, card),
  why: (context, { card }) => `The next card cannot be ${cardName(card)}, which ${whereIs(context, card)}.`,
};

/** The condition that an event leaves a possible table. */
function leavesValid<Event>(
  about: string,
  issuesOf: (board: Board, event: Event) => InputIssue[],
): Condition<Event> {
  return {
    about,
    code: 'invalidBoard',
    holds: ({ board }, event) => issuesOf(board, event).length === 0,
    why: ({ board }, event) =>
      ['The board would be invalid.', ...issuesOf(board, event).map((issue) => worded(issue).text)].join(' '),
  };
}

export const boardStaysValid = leavesValid<EventOf<'updateBoard'>>(
  'The update leaves a table that the game allows.',
  (board, event) => boardIssues(withUpdate(board, event.board)),
);

export const tableStaysValid = leavesValid<EventOf<'editTable'>>(
  'The edit leaves a table that the game allows.',
  (board, { table }) => withEdit(board, table).issues,
);
