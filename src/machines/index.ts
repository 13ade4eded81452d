import { setup, type SnapshotFrom } from 'xstate';
import { toPosition, type Board } from '../board/board.js';
import { isCoupCard } from '../board/cards.js';
import { InputError } from '../board/input-error.js';
import type { Position } from '../board/position.js';
import type { GameResult } from '../board/scores.js';
import { parseBoard } from '../board/validate.js';
import { copy } from '../board/values.js';
import { quoted } from '../board/words.js';
import { initialContext, type CoupContext } from '../state/context.js';
import { traceIn, type TraceEntry } from '../trace/entries.js';
import { cardBoundary, oneCoupCard } from './card-boundary.js';
import { STOCK, TYPES, type Machine } from './setup.js';

// Made once, as XState's pure `transition` starts a throwaway actor with no input on every call.
const NO_INPUT = new InputError([{ path: '', message: 'the input must be a position, not nothing' }]);

function contextFrom(input: unknown, parse: (data: unknown) => Board): CoupContext {
  if (input === undefined) throw NO_INPUT;
  return initialContext(parse(input));
}

// Far more than any run of automatic steps, so that from XState 5.31 a provided guard that loops does not hang.
const options = { maxIterations: 200 };

/** A whole game: card after card, each Coup card with its round. Its input is a position, and its output the result. */
export const coupMachine: Machine<typeof cardBoundary.states, GameResult> = setup({
  ...STOCK,
  types: { ...TYPES, output: {} as GameResult },
}).createMachine({
  ...cardBoundary,
  id: 'cardBoundary',
  context: ({ input }) => contextFrom(input, parseBoard),
  output: ({ context }) => copy(context.result as GameResult),
  options,
});

/** How a Coup card left the table. Without a `result` the card is finished, and the position loads. */
export interface RoundOutput {
  position: Position;
  trace: TraceEntry[];
  result?: GameResult;
}

function parseBoardOnCoupCard(data: unknown): Board {
  const board = parseBoard(data);
  const { played } = board.cards;
  if (isCoupCard(played)) return board;
  const message = `must be a Coup card, 125 to 130, for roundMachine to play, not ${quoted(played)}`;
  throw new InputError([{ path: 'cards.played', message }]);
}

/** One Coup card, for a host that owns the deck. Its input is a position with that card in `played`. It never draws. */
export const roundMachine: Machine<typeof oneCoupCard.states, RoundOutput> = setup({
  ...STOCK,
  types: { ...TYPES, output: {} as RoundOutput },
}).createMachine({
  ...oneCoupCard,
  id: 'oneCoupCard',
  context: ({ input }) => contextFrom(input, parseBoardOnCoupCard),
  output: ({ context: { board, log, result } }): RoundOutput => ({
    position: toPosition(board),
    trace: traceIn(log),
    ...(result && { result: copy(result) }),
  }),
  options,
});

/** For typing an actor: `Actor<CoupMachine>`. */
export type CoupMachine = typeof coupMachine;
export type RoundMachine = typeof roundMachine;
/** Either machine, or one that `provide` made of it. */
export type GameMachine = CoupMachine | RoundMachine;

/** One moment of a game, as `actor.getSnapshot()` or `transition` gives it. */
export type CoupSnapshot = SnapshotFrom<CoupMachine>;
export type RoundSnapshot = SnapshotFrom<RoundMachine>;
/** A snapshot of either machine. */
export type GameSnapshot = CoupSnapshot | RoundSnapshot;
export type SnapshotOf<Machine extends GameMachine> = Machine extends RoundMachine
  ? RoundSnapshot
  : CoupSnapshot;
