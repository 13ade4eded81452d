import type { Board } from '../board/board.js';
import type { ControlMap } from '../board/control.js';
import type { Faction } from '../board/factions.js';
import { FORMAT, type PlayedOn } from '../board/game.js';
import type { GameResult } from '../board/scores.js';
import type { Place, SpaceId } from '../board/spaces.js';
import type { StoredEntry } from '../trace/entries.js';
import { EMPTY_LOG, type Log } from '../trace/log.js';
import type { CoupEvent } from './events.js';

/** What players keep in their heads during one phase. The order within a list means nothing. */
export interface Tally {
  /** Spaces where ARVN has still to pick its deserters. */
  readonly deserting: readonly SpaceId[];
  /** The cost of a Pacification step, and the card that set it. */
  readonly cost: number;
  readonly costCard: number | null;
  /** The spaces that each faction has counted against its limit. */
  readonly us: readonly SpaceId[];
  readonly arvn: readonly SpaceId[];
  readonly vc: readonly SpaceId[];
  /** A space once for each level that it has shifted. */
  readonly shifted: readonly SpaceId[];
  readonly frozenControl: ControlMap | null;
  /** A place once for each cube, or Base, that has moved there and so cannot move again. */
  readonly cubesMoved: readonly Place[];
  readonly basesMoved: readonly Place[];
  /** US Troops placed by Rotation. */
  readonly rotated: number;
  /** Population that VC may still shift in Withdrawal. */
  readonly budget: number;
}

export const EMPTY_TALLY: Tally = {
  deserting: [],
  cost: 0,
  costCard: null,
  us: [],
  arvn: [],
  vc: [],
  shifted: [],
  frozenControl: null,
  cubesMoved: [],
  basesMoved: [],
  rotated: 0,
  budget: 0,
};

/** A borrowed phase that is being played, and the factions that pacify in it. */
export interface Borrowing {
  readonly card: number;
  readonly factions: readonly Faction[];
}

export type MachineName = 'coupMachine' | NonNullable<PlayedOn['machine']>;

/** The machine's context: plain JSON. Its layout is private, so read it with `viewOf` or `positionOf`. */
export interface CoupContext {
  readonly board: Board;
  readonly tally: Tally;
  readonly borrowing: Borrowing | null;
  /** The Coup cards that were finished without entering the leader box. */
  readonly discarded: readonly number[];
  readonly log: Log<StoredEntry>;
  readonly result: GameResult | null;
  /** The game: its format, what it began on and where, and the events taken since. */
  readonly format: typeof FORMAT;
  /** Null where a snapshot from 0.3, which did not note this, could be of either machine. */
  readonly machine: MachineName | null;
  readonly variant: string | null;
  readonly houseRules: readonly string[];
  readonly start: Board;
  readonly events: Log<CoupEvent>;
  /** Only while a machine starts on a game: the state at which its events end, and the context there. */
  readonly resuming: { readonly target: string; readonly context: CoupContext } | null;
}

export function initialContext(
  start: Board,
  machine: MachineName = 'coupMachine',
  houseRules: readonly string[] = [],
  variant: string | null = null,
): CoupContext {
  return {
    board: start,
    tally: EMPTY_TALLY,
    borrowing: null,
    discarded: [],
    log: EMPTY_LOG,
    result: null,
    format: FORMAT,
    machine,
    variant,
    houseRules,
    start,
    events: EMPTY_LOG,
    resuming: null,
  };
}
