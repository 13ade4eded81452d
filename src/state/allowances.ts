import type { Board } from '../board/board.js';
import { phaseBorrowedBy, type BorrowedPhase } from '../board/borrowed-phases.js';
import { effectOf, type Effect } from '../board/card-effects.js';
import { countAt } from '../board/counts.js';
import type { Control, ControlMap } from '../board/control.js';
import type { Level } from '../board/levels.js';
import { arvnCubes, type Piece } from '../board/pieces.js';
import type { Place, SpaceId } from '../board/spaces.js';
import type { CoupContext } from './context.js';
import type { MoveEvent, ShiftEvent, SupportEvent } from './events.js';

// What each faction owes or may still do. Guards, actions and the view all take their figures from here.

/** The Coup card played while only one is left ends the game [2.4]. */
export const isFinalCoup = ({ cards }: Board): boolean => cards.coupsLeft === 1;

export const times = (list: readonly Place[], place: Place): number =>
  list.filter((item) => item === place).length;

/** A third of ARVN's cubes, rounded down [2.4]. */
export const desertersDue = (board: Board, space: SpaceId): number =>
  Math.floor(arvnCubes(board.spaces[space]) / 3);

export const SUPPORT_FACTION = {
  coupPacifyUS: 'us',
  coupPacifyARVN: 'arvn',
  coupAgitateVC: 'vc',
} as const satisfies Record<SupportEvent['type'], string>;

/** The level that this event shifts toward. */
export function goalOf({ type }: ShiftEvent): Level {
  return type === 'coupPacifyUS' || type === 'coupPacifyARVN' ? 'activeSupport' : 'activeOpposition';
}

const borrowedPhase = ({ borrowing }: CoupContext): BorrowedPhase | undefined =>
  borrowing ? phaseBorrowedBy(borrowing.card) : undefined;

/** The most levels that one space shifts in this phase [6.3]. */
export const levelsAllowed = (context: CoupContext): number =>
  borrowedPhase(context)?.levels ?? context.board.ruleSet.levelsPerSpace;

/** The cost that a card sets for a Pacification step. Momentum discounts a Coup Round only. */
export function cardCost(context: CoupContext): Effect<number> | undefined {
  const borrowed = borrowedPhase(context);
  if (!borrowed) return effectOf(context.board, 'pacificationCost');
  return borrowed.cost === undefined ? undefined : { card: borrowed.card, value: borrowed.cost };
}

/** Of the spaces that US and ARVN share [6.3.1]. */
export function pacificationSpacesLeft({ board, tally }: CoupContext): number {
  const both = [...tally.us, ...tally.arvn];
  const { pacifiedSpaces, sharedSpaceCountsTwice } = board.ruleSet;
  return pacifiedSpaces - (sharedSpaceCountsTwice ? both.length : new Set(both).size);
}

/** Under a card's limit on ARVN alone. */
export function arvnSpacesLeft({ board, tally }: CoupContext): number {
  return (effectOf(board, 'arvnSpaceLimit')?.value ?? Infinity) - tally.arvn.length;
}

export const agitationSpacesLeft = ({ board, tally }: CoupContext): number =>
  board.ruleSet.agitatedSpaces - tally.vc.length;

/** The Guerrillas that a card makes VC give up for its next step in this space. */
export function guerrillasDue({ board, tally }: CoupContext, space: SpaceId): number {
  return tally.vc.includes(space) ? 0 : (effectOf(board, 'agitationGuerrillas')?.value ?? 0);
}

/** Control as it stood when Redeploy or Commitment began. */
export function frozenControlOf({ tally }: CoupContext, space: SpaceId): Control | undefined {
  return (tally.frozenControl as ControlMap)[space];
}

/** The kind of piece that each moving event moves. */
export const MOVED_PIECE = {
  coupRedeployARVNTroops: 'arvnTroops',
  coupRedeployARVNPolice: 'arvnPolice',
  coupRedeployNVATroops: 'nvaTroops',
  coupCommitTroops: 'usTroops',
  coupCommitBase: 'usBases',
} as const satisfies Record<MoveEvent['type'], Piece>;

export const movedCount = (event: MoveEvent): number => (event.type === 'coupCommitBase' ? 1 : event.count);

export const movedList = (piece: Piece): 'basesMoved' | 'cubesMoved' =>
  piece === 'usBases' ? 'basesMoved' : 'cubesMoved';

/** The pieces in a place that have yet to move in this phase. */
export function unmoved({ board, tally }: CoupContext, place: Place, piece: Piece): number {
  return countAt(board, place, piece) - times(tally[movedList(piece)], place);
}

export function troopMovesLeft({ board, tally }: CoupContext): number {
  return Math.max(0, board.ruleSet.committedTroops - tally.rotated - tally.cubesMoved.length);
}

export const baseMovesLeft = ({ board, tally }: CoupContext): number =>
  board.ruleSet.committedBases - tally.basesMoved.length;

export function piecesWithdrawn({ tally }: CoupContext): number {
  return times(tally.cubesMoved, 'available') + times(tally.basesMoved, 'available');
}

/** 1 for every 2 pieces that US moved from the map to Available [6.5]. */
export const withdrawalBudget = (context: CoupContext): number => Math.floor(piecesWithdrawn(context) / 2);
