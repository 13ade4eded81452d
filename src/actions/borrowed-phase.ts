import { playedCard } from '../board/board.js';
import { phaseBorrowedBy } from '../board/borrowed-phases.js';
import { markUnderWay, setCards } from '../board/changes.js';
import { PAIRS } from '../board/factions.js';
import type { EventOf } from '../state/events.js';
import { itemsOf } from '../trace/log.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { record } from './record.js';

const CITATIONS = {
  desertion: cite('cardBoundary', '2.4'),
  pacification: cite('coupSupport', '6.3.1'),
  commitment: cite('coupCommitment', '6.5'),
};

export const beginBorrowedPhase: Action<EventOf<'borrowPhase'>> = {
  about: 'Starts the part of the round that the Event card runs.',
  run(context, { faction }) {
    const { board } = context;
    const card = playedCard(board);
    // A house rule may let a card with no row borrow, which the chart then sends to Pacification.
    const { runs, by = [] } = phaseBorrowedBy(card) ?? { runs: 'pacification', by: 'executing' };
    const executing = faction ? [faction] : PAIRS.coin;
    const factions = [...(by === 'executing' ? executing : by)];
    const next = { ...context, borrowing: { card, factions } };
    return record(next, CITATIONS[runs], { type: 'phaseBorrowed', card, runs, factions }, [
      setCards(board, 'borrowers', [...board.cards.borrowers, card]),
      ...markUnderWay(board, true),
    ]);
  },
};

/** `borrowedMachine` has the `borrowPhase` that its input stands for as the first event of its game. */
export const beginAskedPhase: Action = {
  about: 'Starts the part of the round that the host has asked for.',
  run: (context) =>
    beginBorrowedPhase.run(context, itemsOf(context.events)[0] as EventOf<'borrowPhase'>, undefined),
};

export const returnToCard: Action = {
  about: 'Goes back to the Event card, whose phase is over.',
  run: (context) =>
    record(
      { ...context, borrowing: null },
      cite('cardBoundary', '2.3.7'),
      {
        type: 'phaseReturned',
        card: playedCard(context.board),
      },
      markUnderWay(context.board, false),
    ),
};
