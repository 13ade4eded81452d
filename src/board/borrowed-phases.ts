import type { Side } from './cards.js';
import type { CoinFaction } from './factions.js';

/** An Event card that runs a part of the round. The phases read these limits, and never name a card. */
export interface BorrowedPhase {
  readonly card: number;
  /** Null if the card has one text. */
  readonly side: Side | null;
  readonly runs: 'desertion' | 'pacification' | 'commitment';
  /** Who pacifies. `executing` is the one faction that the event names. */
  readonly by?: 'executing' | readonly CoinFaction[];
  /** Resources for a step, where the card sets that. */
  readonly cost?: number;
  /** The most levels that a space shifts, where the card sets that. */
  readonly levels?: number;
}

/** Every Event card that runs a part of the round. */
// prettier-ignore
export const BORROWED_PHASES: readonly BorrowedPhase[] = [
  { card: 64, side: null, runs: 'pacification', by: 'executing' }, // Honolulu Conference
  { card: 73, side: 'unshaded', runs: 'commitment' }, // Great Society
  { card: 84, side: 'shaded', runs: 'desertion' }, // To Quoc
  { card: 96, side: 'unshaded', runs: 'pacification', by: ['us', 'arvn'], cost: 0, levels: 1 }, // APC
];

export const phaseBorrowedBy = (card: number | null): BorrowedPhase | undefined =>
  BORROWED_PHASES.find((row) => row.card === card);
