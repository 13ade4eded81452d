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
  // Far more than any run of automatic steps, so that a provided guard that loops fails and does not hang.
  options: { maxIterations: 200 },
  initial: 'drawCard',
  states: {
    drawCard: {
      ...rule(
        '2.3.7',
        'The card in play is a Coup card or an Event card. With none in play, the next is played.',
      ),
      always: [
        { guard: 'cardIsCoup', target: 'coupCard' },
        { guard: 'cardIsInPlay', target: 'eventCard' },
        { guard: 'nextCardIsKnown', actions: 'playNextCard' },
        { target: 'awaitingCard' },
      ],
    },
    awaitingCard: {
      ...step('host', '2.3.7', 'Reveal the next card.'),
      on: {
        revealCard: { guard: allOf('wellFormed', 'cardIsInDeck'), actions: 'revealCard', target: 'drawCard' },
      },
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
