import { BORROWED_PHASES, phaseBorrowedBy, type BorrowedPhase } from '../board/borrowed-phases.js';
import { playedCard } from '../board/board.js';
import { cardName } from '../board/cards.js';
import { factionName, type Faction } from '../board/factions.js';
import { listed } from '../board/phrases.js';
import type { EventOf } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

type Borrow = Condition<EventOf<'borrowPhase'>>;

export const cardBorrowsAPhase: Borrow = {
  about: 'The Event card being played runs a part of the round.',
  code: 'noPhaseToBorrow',
  holds: ({ board }) => !!phaseBorrowedBy(board.cards.played),
  why: ({ board }) =>
    `${cardName(playedCard(board))} runs no part of the round. Those that do are ${listed(BORROWED_PHASES.map(({ card }) => cardName(card)))}.`,
};

export const hasNotBorrowed: Borrow = {
  about: 'This card has not run its phase yet.',
  code: 'alreadyBorrowed',
  holds: ({ board }) => !board.cards.borrowers.includes(playedCard(board)),
  why: ({ board }) => `${cardName(playedCard(board))} has run its phase, and does so once.`,
};

export const namesWhoExecutes: Borrow = {
  about: 'The event names a faction if, and only if, the executing faction pacifies alone.',
  code: 'wrongFaction',
  holds: ({ board }, { faction }) => (phaseBorrowedBy(board.cards.played)?.by === 'executing') === !!faction,
  why: ({ board }, { faction }) =>
    `${cardName(playedCard(board))} ${faction ? 'is the same whoever executes it, so give no faction' : 'lets the executing faction pacify, so give faction: us or arvn'}.`,
};

function cardRuns(part: BorrowedPhase['runs'], name: string): Guard {
  return {
    about: `The Event card runs ${name}.`,
    holds: ({ board }) => phaseBorrowedBy(board.cards.played)?.runs === part,
  };
}

export const cardRunsDesertion = cardRuns('desertion', 'desertion, as To Quoc does');
export const cardRunsCommitment = cardRuns('commitment', 'a Commitment Phase, as Great Society does');

function sitsOut(faction: Faction): Guard {
  return {
    about: `An Event card runs this phase, and gives ${factionName(faction)} no turn in it.`,
    holds: ({ borrowing }) => !!borrowing && !borrowing.factions.includes(faction),
  };
}

export const usSitsOut = sitsOut('us');
export const arvnSitsOut = sitsOut('arvn');
export const vcSitsOut = sitsOut('vc');
