import { EMPTY_SPACE, type Board, type SpaceState } from './board.js';
import { POOL_NAMES, POOLS, type Piece, type PieceCounts, type Pool } from './pieces.js';
import { SPACE_IDS, type Place, type SpaceId } from './spaces.js';
import { MARKERS } from './tracks.js';

export function sumOver(
  board: Board,
  spaces: readonly SpaceId[],
  count: (space: SpaceState, id: SpaceId) => number,
): number {
  return spaces.reduce((sum, id) => sum + count(board.spaces[id], id), 0);
}

/** What is left of a pool, after the map, Casualties and Out of Play. */
export function available(board: Board, pool: Pool): number {
  const { spaces } = board;
  let left: number = POOLS[pool].size;
  for (const piece of POOLS[pool].pieces) {
    left -= board.casualties[piece] + board.outOfPlay[piece];
    for (const id in spaces) if (spaces[id as SpaceId] !== EMPTY_SPACE) left -= spaces[id as SpaceId][piece];
  }
  return left;
}

/** All that are not Available. */
export const piecesIn = (board: Board): number =>
  POOL_NAMES.reduce((sum, pool) => sum + POOLS[pool].size - available(board, pool), 0);

const POOL_OF = Object.fromEntries(
  POOL_NAMES.flatMap((pool) => POOLS[pool].pieces.map((piece) => [piece, pool])),
) as Record<Piece, Pool>;

export function countAt(board: Board, place: Place, piece: Piece): number {
  if (place === 'available') return available(board, POOL_OF[piece]);
  return (place === 'casualties' || place === 'outOfPlay' ? board[place] : board.spaces[place])[piece];
}

/** As many of the `wanted` pieces as a place holds, with zeros left out. */
export function piecesAt(board: Board, place: Place, wanted: PieceCounts): PieceCounts {
  const pieces: PieceCounts = {};
  for (const piece of Object.keys(wanted) as Piece[]) {
    const there = wanted[piece] && Math.min(wanted[piece], countAt(board, place, piece));
    if (there) pieces[piece] = there;
  }
  return pieces;
}

export function markersLeft(board: Board): number {
  return MARKERS - sumOver(board, SPACE_IDS, (space) => space.terror + Number(space.sabotage));
}
