import type { SpaceId } from '../board/spaces.js';

/** The figures that bound a step. Each is there only at the steps where it applies. */
export interface Limits {
  /** Resources for one step of Pacification or Agitation. */
  cost?: number;
  /** Spaces that the faction may still add, or in which it has still to pick deserters. */
  spacesLeft?: number;
  /** Sabotage markers still to place. */
  markersLeft?: number;
  /** The spaces that ARVN Troops must leave before ARVN may pass. */
  mustMove?: SpaceId[];
  /** Troops still to place in Rotation. */
  troopsToPlace?: number;
  /** What US may still move in Commitment. */
  movesLeft?: { troops: number; bases: number };
  /** Population that VC may still shift in Withdrawal. */
  budget?: number;
}

/** The limits that one guard or action sets. Troops and Bases have a guard each. */
export interface OwnLimits extends Omit<Limits, 'movesLeft'> {
  troopsLeft?: number;
  basesLeft?: number;
}
