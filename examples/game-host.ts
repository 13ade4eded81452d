import {
  borrowedMachine,
  COUP_CARDS,
  dealCard,
  migrateSnapshot,
  onTraceEntry,
  resume,
  roundMachine,
  type EventOf,
  type GameResult,
  type Position,
  type TraceEntry,
} from 'fitl-coup';
import { assertEvent, assign, createActor, setup, type Actor } from 'xstate';

// A whole campaign. The host owns the deck and plays the Event cards, and leaves each Coup card and borrowed phase to a child.

interface Game {
  table: Position;
  /** The cards to come, the next one first. */
  deck: number[];
  result?: GameResult;
}

type HostEvent = EventOf<'borrowPhase'> | { type: 'eventPlayed'; table: Position };

const types: {
  context?: Game;
  input?: Game;
  events?: HostEvent;
  // With one id for both, snapshot.children.round has one type, whose snapshots suit viewOf and CoupTable.
  children?: { round: 'roundMachine' | 'borrowedMachine' };
} = {};

export const host = setup({ types, actors: { roundMachine, borrowedMachine } }).createMachine({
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
        // The rules say which cards borrow a phase, for whom, and how often.
        borrowPhase: {
          guard: ({ context, event }) => resume(context.table).snapshot.can(event),
          target: 'borrowed',
        },
        // Your game plays the rest of the card.
        eventPlayed: { actions: assign({ table: ({ event }) => event.table }), target: 'draw' },
      },
    },
    // In these two states, send the players' moves to snapshot.children.round.
    borrowed: {
      invoke: {
        id: 'round',
        src: 'borrowedMachine',
        input: ({ context, event }) => {
          assertEvent(event, 'borrowPhase');
          return { position: context.table, faction: event.faction };
        },
        onDone: { actions: assign({ table: ({ event }) => event.output.position }), target: 'event' },
      },
    },
    coup: {
      invoke: {
        id: 'round',
        src: 'roundMachine',
        input: ({ context }) => context.table,
        onDone: [
          {
            guard: ({ event }) => !!event.output.result,
            actions: assign(({ event: { output } }) => ({ table: output.position, result: output.result })),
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
