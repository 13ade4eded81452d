import type { SnapshotFrom } from 'xstate';
import type { Position } from '../board/position.js';
import type { GameResult } from '../board/scores.js';
import type { TraceEntry } from '../trace/entries.js';
import type { cardBoundary, oneCoupCard } from './card-boundary.js';
import type { Machine } from './plumbing/setup.js';

// The types of the two machines. To read their charts, start at `card-boundary.ts`, and go on to `coup-card.ts`, `round.ts`
// and the six phases. Nothing in `plumbing/` is a rule of the game.

/** How a Coup card left the table. Without a `result` the card is finished, and the position loads. */
export interface RoundOutput {
  position: Position;
  trace: TraceEntry[];
  /** False for a card that came too soon after the last round, with no Event card between [6.0]. */
  roundPlayed: boolean;
  result?: GameResult;
}

/** The type of `coupMachine`, as in `Actor<CoupMachine>`. */
export type CoupMachine = Machine<typeof cardBoundary.states, GameResult>;
/** The type of `roundMachine`. */
export type RoundMachine = Machine<typeof oneCoupCard.states, RoundOutput>;
/** Either machine, or one that `provide` made of it. */
export type GameMachine = CoupMachine | RoundMachine;

/** One moment of a game, as `actor.getSnapshot()` or `transition` gives it. */
export type CoupSnapshot = SnapshotFrom<CoupMachine>;
/** One moment of a Coup card that `roundMachine` plays. */
export type RoundSnapshot = SnapshotFrom<RoundMachine>;
/** A snapshot of either machine. */
export type GameSnapshot = CoupSnapshot | RoundSnapshot;
export type SnapshotOf<Machine extends GameMachine> = Machine extends RoundMachine
  ? RoundSnapshot
  : CoupSnapshot;
