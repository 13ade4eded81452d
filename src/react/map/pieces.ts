import { PIECE_IDS, PIECES, type Piece, type PieceCounts, type Place, type Pool } from '../../index.js';
import type { MapState } from './map-state.js';

export type Stack = readonly [piece: Piece, count: number];

/** `US Active Irregulars` are of the pool `US Irregulars`. */
const poolOf = (piece: Piece): Pool => PIECES[piece].name.replace(/ .* /, ' ') as Pool;

/** One kind of piece to stand for each pool. */
const FACES = PIECE_IDS.filter((piece) => PIECE_IDS.find((one) => poolOf(one) === poolOf(piece)) === piece);

export function piecesAt({ position, available }: MapState, place: Place): PieceCounts {
  if (place === 'available')
    return Object.fromEntries(FACES.map((piece) => [piece, available[poolOf(piece)]]));
  if (place === 'casualties' || place === 'outOfPlay') return position[place];
  return position.spaces[place]?.pieces ?? {};
}

/** Available lists its empty pools too, since a player checks them all. */
export function stacksAt(mapState: MapState, place: Place): Stack[] {
  const pieces = piecesAt(mapState, place);
  const kinds = place === 'available' ? FACES : PIECE_IDS.filter((piece) => pieces[piece]);
  return kinds.map((piece) => [piece, pieces[piece] ?? 0]);
}
