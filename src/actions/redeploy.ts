import { COIN_PIECES, countsOf } from '../board/pieces.js';
import { LAOS_AND_CAMBODIA } from '../board/spaces.js';
import type { CoupContext } from '../state/context.js';
import { note, recordMove } from './record.js';

export function removeCoinPieces(context: CoupContext): CoupContext {
  const { spaces } = context.board;
  return LAOS_AND_CAMBODIA.reduce((next, from) => {
    const { usTroops = 0, ...others } = countsOf(spaces[from], COIN_PIECES);
    const withoutTroops = recordMove(next, '6.4.1', { pieces: { usTroops }, from, to: 'outOfPlay' });
    return recordMove(withoutTroops, '6.4.1', { pieces: others, from, to: 'available' });
  }, context);
}

/** Each step moves its own kind of cube, so none of the next kind has moved. */
export const forgetMoves = (context: CoupContext): CoupContext => note(context, { cubesMoved: [] });
