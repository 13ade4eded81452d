import { borrowedPhase } from './borrowed-phase.js';
import { coupCard } from './coup-card.js';
import { automatic, compound, final, step } from './plumbing/states.js';
import { allOf } from './plumbing/wiring.js';

const gameOver = final('7', 'The game is over.', { title: 'Game over', output: 'gameOver' });

const toGameOver = { name: 'game over', isUsual: true, guard: 'endedTheGame', target: 'gameOver' } as const;

const backToCard = { actions: 'returnToCard', target: 'eventCard' } as const;

/** Play goes on as it would from the corrected table. */
const editTable = {
  guard: allOf('wellFormed', 'tableStaysValid'),
  actions: 'editTable',
  target: 'drawCard',
} as const;

/** The chart of `coupMachine`. */
export const cardBoundary = compound('2.3.7', 'Cards are played one by one until the game ends.', {
  phase: 'cardBoundary',
  initial: 'drawCard',
  states: {
    drawCard: automatic(
      '2.3.7',
      'The card in play is a Coup card or an Event card. With none in play, the next is played.',
      {
        always: [
          { name: 'Coup card', isUsual: true, guard: 'cardIsCoup', target: 'coupCard' },
          { name: 'Event card', guard: 'cardIsInPlay', actions: 'beginEventCard', target: 'eventCard' },
          { name: 'next card', isUsual: true, guard: 'nextCardIsKnown', actions: 'playNextCard' },
          { name: 'no card', isUsual: true, target: 'awaitingCard' },
        ],
      },
    ),
    awaitingCard: step('host', '2.3.7', 'Reveal the next card.', {
      on: {
        revealCard: { guard: allOf('wellFormed', 'cardIsInDeck'), actions: 'revealCard', target: 'drawCard' },
        editTable,
      },
    }),
    eventCard: step(
      'host',
      '2.3.7',
      'Play the Event card at the table, update the board, then end the card.',
      {
        on: {
          endCard: { guard: allOf('wellFormed', 'forThisCard'), actions: 'finishCard', target: 'drawCard' },
          revealCard: {
            guard: allOf('wellFormed', 'nextCardIsUnknown', 'cardIsInDeck'),
            actions: 'revealCard',
          },
          updateBoard: { guard: allOf('wellFormed', 'boardStaysValid'), actions: 'updateBoard' },
          editTable,
          borrowPhase: {
            guard: allOf('wellFormed', 'cardBorrowsAPhase', 'hasNotBorrowed', 'namesWhoExecutes'),
            actions: 'beginBorrowedPhase',
            target: 'borrowedPhase',
          },
        },
      },
    ),
    borrowedPhase: { ...borrowedPhase, onDone: backToCard },
    coupCard: { ...coupCard, onDone: [toGameOver, { actions: 'finishCard', target: 'drawCard' }] },
    gameOver,
  },
});

/** The chart of `roundMachine`. */
export const oneCoupCard = compound('2.4', 'One Coup card is played, for a host that owns the deck.', {
  phase: 'cardBoundary',
  initial: 'coupCard',
  states: {
    coupCard: { ...coupCard, onDone: [toGameOver, { actions: 'finishCard', target: 'awaitingCard' }] },
    awaitingCard: final('2.3.7', "The Coup card is finished, and the next card is the host's to play."),
    gameOver,
  },
});

/** The chart of `borrowedMachine`. */
export const oneBorrowedPhase = compound(
  '5.1',
  'One Event card runs its phase, for a host that owns the deck.',
  {
    phase: 'cardBoundary',
    initial: 'beginCard',
    states: {
      beginCard: automatic('5.1', 'The Event card begins the phase that it borrows.', {
        entry: ['beginEventCard', 'beginAskedPhase'],
        always: 'borrowedPhase',
      }),
      borrowedPhase: { ...borrowedPhase, onDone: backToCard },
      eventCard: final('2.3.7', "The phase is over, and the rest of the card is the host's to play."),
    },
  },
);
