import { cardBehind } from '../board/card-effects.js';
import { shiftLevel } from '../board/changes.js';
import { countsOf, type PieceCounts } from '../board/pieces.js';
import { SPACES, type Box } from '../board/spaces.js';
import { goalOf, piecesWithdrawn, withdrawalBudget } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { withTally, record, recordMove } from './record.js';

const COMMITMENT = cite('coupCommitment', '6.5');

function leaveCasualties(
  context: CoupContext,
  pieces: PieceCounts,
  to: Box,
  because: number | null = null,
): CoupContext {
  return recordMove(context, COMMITMENT, { pieces, from: 'casualties', to, because });
}

export const loseBases: Action = {
  about: 'Sends the Bases in Casualties out of play.',
  run: (context) => leaveCasualties(context, { usBases: context.board.casualties.usBases }, 'outOfPlay'),
};

export const returnIrregulars: Action = {
  about: 'Makes the Irregulars in Casualties Available.',
  run(context) {
    const irregulars = countsOf(context.board.casualties, ['usUndergroundIrregulars', 'usActiveIrregulars']);
    return leaveCasualties(context, irregulars, 'available');
  },
};

export const loseAThirdOfTroops: Action = {
  about: 'Sends a third of the Troops in Casualties, rounded down, out of play.',
  run: (context) =>
    leaveCasualties(context, { usTroops: Math.floor(context.board.casualties.usTroops / 3) }, 'outOfPlay'),
};

export const returnTroops: Action = {
  about: 'Makes the Troops left in Casualties Available.',
  run(context) {
    const { board } = context;
    const because = cardBehind(board, 'troopCasualtiesReturn');
    return leaveCasualties(context, { usTroops: board.casualties.usTroops }, 'available', because);
  },
};

export const rotate: Action<EventOf<'coupCommitTroops'>> = {
  about: 'Places the Troops, which count toward the limit on Troops and may still move once.',
  run(context, { from, to, count }) {
    const next = withTally(context, { rotated: context.tally.rotated + count });
    return recordMove(next, COMMITMENT, { pieces: { usTroops: count }, from, to });
  },
};

export const grantBudget: Action = {
  about: 'Gives VC 1 Population to shift for every 2 pieces withdrawn.',
  run(context) {
    const budget = withdrawalBudget(context);
    const withdrawn = piecesWithdrawn(context);
    return record(withTally(context, { budget }), COMMITMENT, {
      type: 'withdrawalBudget',
      withdrawn,
      budget,
    });
  },
};

export const shiftForWithdrawal: Action<EventOf<'coupWithdrawalShift'>> = {
  about: 'Shifts the space one level toward Opposition, and counts its Population.',
  run(context, event) {
    const { board, tally } = context;
    const space = event.targetSpace;
    const cost = SPACES[space].population;
    const budget = Math.max(0, tally.budget - cost);
    const next = withTally(context, { budget, shifted: [...tally.shifted, space] });
    return record(next, COMMITMENT, { type: 'withdrawalShift', space, cost, budget }, [
      shiftLevel(board, space, goalOf(event)),
    ]);
  },
};
