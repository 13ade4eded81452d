import type { CardInPlay } from './cards.js';
import type { Faction } from './factions.js';
import type { Level } from './levels.js';
import type { PieceCounts } from './pieces.js';
import type { Rules } from './rule-sets.js';
import type { SpaceId } from './spaces.js';
import type { Track } from './tracks.js';

/** The card being played and what is known of the deck. */
export interface Cards {
  played: number | null;
  /** The next cards, as far as they are known. */
  upcoming: readonly number[];
  /** Coup cards not yet finished, the played one included. */
  coupsLeft: number;
  /** Coup Rounds since the last Event card. */
  consecutiveCoupRounds: number;
  /** The Event card in play, once it has borrowed its phase. An edit that plays another card leaves it listed. */
  borrowers?: readonly number[];
  /** Desertion or a borrowed phase is half played, so play cannot go on from the position alone. */
  underWay?: boolean;
}

/** One space of a position. What is left out is neutral, 0, false or empty. */
export interface SpacePosition {
  supportOpposition?: Level;
  terror?: number;
  sabotage?: boolean;
  pieces?: PieceCounts;
}

/** The table, in the form that the library writes: every top-level field is there. */
export interface Position extends Record<Track, number> {
  rules: Rules;
  cards: Cards;
  /** The Coup cards in the leader box, top first. */
  leaders: readonly number[];
  leaderFlipped: boolean;
  momentum: readonly CardInPlay[];
  capabilities: readonly CardInPlay[];
  ineligible: readonly Faction[];
  casualties: PieceCounts;
  outOfPlay: PieceCounts;
  spaces: Partial<Record<SpaceId, SpacePosition>>;
}

/** A position as people write it: only the tracks and `cards.coupsLeft` are required. */
export type PositionInput = Partial<Omit<Position, 'cards'>> &
  Record<Track, number> & { cards: Partial<Cards> & Pick<Cards, 'coupsLeft'> };

type Patch<Value> = Value extends readonly unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Patch<Value[Key]> | null }
    : Value;

/** What `editTable` carries: a JSON Merge Patch of the position, in which null removes a value. */
export type TablePatch = Patch<Position>;

/** What `updateBoard` carries. Each field replaces the old value; of `spaces`, only those named do. */
export type BoardUpdate = Partial<Omit<Position, 'rules' | 'cards'>>;
