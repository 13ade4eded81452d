import type { GameResult } from '../board/scores.js';
import { initialContext } from '../state/context.js';
import { coupCard } from './coup-card.js';
import { rule, step } from './describe.js';
import { allOf, coup } from './setup.js';

export const cardBoundary = coup.createMachine({
  id: 'cardBoundary',
  ...rule('2.3.7', 'Cards are played one by one until the game ends.'),
  context: ({ input }) => initialContext(input),
  output: ({ context }) => context.result as GameResult,
  initial: 'drawCard',
  states: {
    drawCard: {
      ...rule('2.3.7', 'With no card in play, the next one is played.'),
      always: [
        { guard: 'cardIsInPlay', target: 'readCard' },
        { guard: 'nextCardIsKnown', actions: 'playNextCard', target: 'readCard' },
        { target: 'awaitingCard' },
      ],
    },
    awaitingCard: {
      ...step('host', '2.3.7', 'Reveal the next card.'),
      on: {
        revealCard: { guard: allOf('wellFormed', 'cardIsInDeck'), actions: 'revealCard', target: 'drawCard' },
      },
    },
    readCard: {
      ...rule('2.4', 'The card is a Coup card or an Event card.'),
      always: [{ guard: 'cardIsCoup', target: 'coupCard' }, { target: 'eventCard' }],
    },
    eventCard: {
      ...step('host', '2.3.7', 'Play the Event card at the table, update the board, then end the card.'),
      entry: 'beginEventCard',
      on: {
        endCard: { guard: 'wellFormed', actions: 'finishCard', target: 'drawCard' },
        revealCard: {
          guard: allOf('wellFormed', 'nextCardIsUnknown', 'cardIsInDeck'),
          actions: 'revealCard',
        },
        updateBoard: { guard: allOf('wellFormed', 'boardStaysValid'), actions: 'updateBoard' },
      },
    },
    coupCard: { ...coupCard, onDone: { actions: 'finishCard', target: 'drawCard' } },
    gameOver: { ...rule('7', 'The game is over.'), id: 'gameOver', type: 'final' },
  },
});
