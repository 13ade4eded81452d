import { playedCard, withUpdate } from '../board/board.js';
import { isCoupCard, isFailedAttempt } from '../board/cards.js';
import { boardChanges, setCards, setField } from '../board/changes.js';
import { withEdit } from '../board/edit.js';
import { isFinalCoup } from '../state/allowances.js';
import type { EventOf } from '../state/events.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { record } from './record.js';

const CARDS = cite('cardBoundary', '2.3.7');
const LEADER = cite('cardBoundary', '2.4');
const ROUND = cite('cardBoundary', '6.0');

export const revealCard: Action<EventOf<'revealCard'>> = {
  about: 'Makes the card the next to be played.',
  run(context, { card }) {
    const { board } = context;
    const { borrowers } = board.cards;
    const changes = [setCards(board, 'upcoming', [card])];
    // An edit took this card off the table, and it now comes up afresh.
    if (borrowers.includes(card))
      changes.push(
        setCards(
          board,
          'borrowers',
          borrowers.filter((other) => other !== card),
        ),
      );
    return record(context, CARDS, { type: 'cardRevealed', card }, changes);
  },
};

export const playNextCard: Action = {
  about: 'Plays the next card.',
  run(context) {
    const { board } = context;
    const [card, ...upcoming] = board.cards.upcoming as [number, ...number[]];
    return record(context, CARDS, { type: 'cardPlayed', card }, [
      setCards(board, 'played', card),
      setCards(board, 'upcoming', upcoming),
    ]);
  },
};

export const beginEventCard: Action = {
  about: 'Starts an Event card, which ends any run of Coup Rounds.',
  run(context) {
    const { board } = context;
    const changes = board.cards.consecutiveCoupRounds ? [setCards(board, 'consecutiveCoupRounds', 0)] : [];
    return record(context, CARDS, { type: 'eventCard', card: playedCard(board) }, changes);
  },
};

export const updateBoard: Action<EventOf<'updateBoard'>> = {
  about: "Takes the host's changes to the table.",
  run(context, event) {
    const { board } = context;
    return record(
      context,
      CARDS,
      { type: 'boardUpdated' },
      boardChanges(board, withUpdate(board, event.board)),
    );
  },
};

export const editTable: Action<EventOf<'editTable'>> = {
  about: "Takes the host's correction of the table.",
  run(context, { table }) {
    const { board } = context;
    const edited = withEdit(board, table).board;
    // A host that gives Coup cards back to the deck may mean any of those discarded.
    const next = edited.cards.coupsLeft > board.cards.coupsLeft ? { ...context, discarded: [] } : context;
    return record(next, CARDS, { type: 'tableEdited' }, boardChanges(board, edited));
  },
};

export const finishCard: Action = {
  about: 'Puts the card away, and counts a Coup card as done.',
  run(context) {
    const { board } = context;
    const card = playedCard(board);
    const changes = [setCards(board, 'played', null)];
    if (isCoupCard(card)) changes.push(setCards(board, 'coupsLeft', board.cards.coupsLeft - 1));
    if (board.cards.borrowers.length) changes.push(setCards(board, 'borrowers', []));
    const isDiscarded = isCoupCard(card) && !board.leaders.includes(card);
    const next = isDiscarded ? { ...context, discarded: [...context.discarded, card] } : context;
    return record(next, CARDS, { type: 'cardFinished', card }, changes);
  },
};

export const enterLeaderBox: Action = {
  about: 'Puts a leader on top of the box, unflipped, or a Failed Attempt at the bottom.',
  run(context) {
    const { board } = context;
    const card = playedCard(board);
    const leads = !isFailedAttempt(card);
    const changes = [setField(board, 'leaders', leads ? [card, ...board.leaders] : [...board.leaders, card])];
    if (leads && board.leaderFlipped) changes.push(setField(board, 'leaderFlipped', false));
    return record(context, LEADER, { type: 'coupToLeader', card }, changes);
  },
};

export const handOffToRound: Action = {
  about: 'Starts a Coup Round, and counts it among the rounds in a row.',
  run(context) {
    const { board } = context;
    return record(
      context,
      ROUND,
      { type: 'coupHandoff', card: playedCard(board), final: isFinalCoup(board) },
      [setCards(board, 'consecutiveCoupRounds', board.cards.consecutiveCoupRounds + 1)],
    );
  },
};

export const skipRound: Action = {
  about: 'Records that the card gets no round.',
  run(context) {
    const { board } = context;
    const limit = board.ruleSet.coupPlan.maxConsecutiveRounds;
    return record(context, ROUND, { type: 'coupSkipped', card: playedCard(board), limit });
  },
};
