import { COIN_PIECES, coinPieces, countsOf } from '../board/pieces.js';
import { LAOS_AND_CAMBODIA } from '../board/spaces.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { withTally, recordMove } from './record.js';

const LEAVING = cite('coupRedeploy', '6.4.1');

export const removeCoinPieces: Action = {
  about: 'Sends US Troops in Laos and Cambodia out of play, and makes other COIN pieces there Available.',
  run(context) {
    const { spaces } = context.board;
    return LAOS_AND_CAMBODIA.filter((id) => coinPieces(spaces[id])).reduce((next, from) => {
      const { usTroops = 0, ...others } = countsOf(spaces[from], COIN_PIECES);
      const withoutTroops = recordMove(next, LEAVING, { pieces: { usTroops }, from, to: 'outOfPlay' });
      return recordMove(withoutTroops, LEAVING, { pieces: others, from, to: 'available' });
    }, context);
  },
};

export const forgetMoves: Action = {
  about: 'Clears the count of cubes moved, as the next step moves another kind.',
  run: (context) => withTally(context, { cubesMoved: [] }),
};
