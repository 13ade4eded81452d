import type { SnapshotFrom } from 'xstate';
import type { CoinFaction } from '../board/factions.js';
import type { GameInput } from '../board/game.js';
import type { Position, PositionInput } from '../board/position.js';
import type { GameResult } from '../board/scores.js';
import type { TraceEntry } from '../trace/entries.js';
import type { cardBoundary, oneBorrowedPhase, oneCoupCard } from './card-boundary.js';
import type { Machine } from './plumbing/setup.js';

// The types of the three machines. To read their charts, start at `card-boundary.ts`, and go on to `coup-card.ts`, `round.ts`
// and the six phases. Nothing in `plumbing/` is a rule of the game.

/** How a Coup card left the table. Without a `result` the card is finished, and the position loads. */
export interface RoundOutput {
  position: Position;
  trace: TraceEntry[];
  /** False for a card that came too soon after the last round, with no Event card between [6.0]. */
  roundPlayed: boolean;
  result?: GameResult;
}

/** A table with an Event card in `played` that borrows a phase. */
export interface BorrowedInput {
  position: PositionInput;
  /** Who executes the card. Only Honolulu Conference takes this, and it must have it. */
  faction?: CoinFaction;
}

/** How a borrowed phase left the table. Its card is still in `played`, and cannot borrow again. */
export type BorrowedOutput = Pick<RoundOutput, 'position' | 'trace'>;

/** The type of `coupMachine`, as in `Actor<CoupMachine>`. */
export type CoupMachine = Machine<typeof cardBoundary.states, GameResult>;
/** The type of `roundMachine`. */
export type RoundMachine = Machine<typeof oneCoupCard.states, RoundOutput>;
/** The type of `borrowedMachine`. */
export type BorrowedMachine = Machine<
  typeof oneBorrowedPhase.states,
  BorrowedOutput,
  BorrowedInput | GameInput
>;
/** Any of the three, or one that `provide` or `variant` made of it. */
export type GameMachine = CoupMachine | RoundMachine | BorrowedMachine;

/** One moment of a game, as `actor.getSnapshot()` or `transition` gives it. */
export type CoupSnapshot = SnapshotFrom<CoupMachine>;
/** One moment of a Coup card that `roundMachine` plays. */
export type RoundSnapshot = SnapshotFrom<RoundMachine>;
/** One moment of a phase that `borrowedMachine` plays. */
export type BorrowedSnapshot = SnapshotFrom<BorrowedMachine>;
/** A snapshot of any of the three. */
export type GameSnapshot = CoupSnapshot | RoundSnapshot | BorrowedSnapshot;
export type SnapshotOf<Machine extends GameMachine> = Machine extends RoundMachine
  ? RoundSnapshot
  : Machine extends BorrowedMachine
    ? BorrowedSnapshot
    : CoupSnapshot;
