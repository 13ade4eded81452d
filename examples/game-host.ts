import {
  COUP_CARDS,
  dealCard,
  migrateSnapshot,
  onTraceEntry,
  roundMachine,
  type Position,
  type TraceEntry,
} from 'fitl-coup';
import { assign, createActor, setup, type Actor } from 'xstate';

interface Game {
  table: Position;
  deck: number[];
}

export const host = setup({
  types: { context: {} as Game, input: {} as Game, events: {} as { type: 'eventPlayed'; table: Position } },
  actors: { roundMachine },
}).createMachine({
  context: ({ input }) => input,
  initial: 'draw',
  states: {
    // Every card is dealt, since only an Event card lets the next Coup card have a round.
    draw: {
      entry: assign(({ context: { table, deck } }) => ({
        table: deck[0] ? dealCard(table, deck[0], deck[1]) : table,
        deck: deck.slice(1),
      })),
      always: [
        { guard: ({ context }) => (context.table.cards.played ?? 0) in COUP_CARDS, target: 'coup' },
        { target: 'event' },
      ],
    },
    event: {
      on: {
        // Your game plays the card.
        eventPlayed: { actions: assign({ table: ({ event }) => event.table }), target: 'draw' },
      },
    },
    coup: {
      // Send the players' moves to snapshot.children.round, and draw it with viewOf.
      invoke: {
        id: 'round',
        src: 'roundMachine',
        input: ({ context }) => context.table,
        onDone: [
          {
            guard: ({ event }) => !!event.output.result,
            actions: assign({ table: ({ event }) => event.output.position }),
            target: 'over',
          },
          { actions: assign({ table: ({ event }) => event.output.position }), target: 'draw' },
        ],
      },
    },
    over: { type: 'final' },
  },
});

export const save = (game: Actor<typeof host>): string => JSON.stringify(game.getPersistedSnapshot());

/** Starts a game, or takes up a saved one where it stood. `animate` hears each entry once. */
export function start(input: Game, animate: (entry: TraceEntry) => void, saved?: string): Actor<typeof host> {
  // The save may be from an earlier version of fitl-coup.
  const snapshot = saved ? migrateSnapshot(JSON.parse(saved)) : undefined;
  return createActor(host, { input, snapshot, inspect: onTraceEntry(animate) }).start();
}
