import { cardBehind } from '../board/card-effects.js';
import { shiftLevel } from '../board/changes.js';
import { countsOf, type PieceCounts } from '../board/pieces.js';
import { SPACES, type Box } from '../board/spaces.js';
import { goalOf, piecesWithdrawn, withdrawalBudget } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import { note, record, recordMove } from './record.js';

function leaveCasualties(
  context: CoupContext,
  pieces: PieceCounts,
  to: Box,
  because: number | null = null,
): CoupContext {
  return recordMove(context, '6.5', { pieces, from: 'casualties', to, because });
}

export function loseBases(context: CoupContext): CoupContext {
  return leaveCasualties(context, { usBases: context.board.casualties.usBases }, 'outOfPlay');
}

export function returnIrregulars(context: CoupContext): CoupContext {
  const irregulars = countsOf(context.board.casualties, ['usUndergroundIrregulars', 'usActiveIrregulars']);
  return leaveCasualties(context, irregulars, 'available');
}

export function loseAThirdOfTroops(context: CoupContext): CoupContext {
  return leaveCasualties(
    context,
    { usTroops: Math.floor(context.board.casualties.usTroops / 3) },
    'outOfPlay',
  );
}

export function returnTroops(context: CoupContext): CoupContext {
  const { board } = context;
  const because = cardBehind(board, 'troopCasualtiesReturn');
  return leaveCasualties(context, { usTroops: board.casualties.usTroops }, 'available', because);
}

/** Being placed is not a Troop's one move, but it uses one of the ten. */
export function rotate(context: CoupContext, { from, to, count }: EventOf<'coupCommitTroops'>): CoupContext {
  const next = note(context, { rotated: context.tally.rotated + count });
  return recordMove(next, '6.5', { pieces: { usTroops: count }, from, to });
}

export function grantBudget(context: CoupContext): CoupContext {
  const budget = withdrawalBudget(context);
  return record(note(context, { budget }), '6.5', {
    type: 'withdrawalBudget',
    withdrawn: piecesWithdrawn(context),
    budget,
  });
}

export function shiftForWithdrawal(context: CoupContext, event: EventOf<'coupWithdrawalShift'>): CoupContext {
  const { board, tally } = context;
  const space = event.targetSpace;
  const cost = SPACES[space].population;
  const budget = tally.budget - cost;
  const next = note(context, { budget, shifted: [...tally.shifted, space] });
  return record(next, '6.5', { type: 'withdrawalShift', space, cost, budget }, [
    shiftLevel(board, space, goalOf(event)),
  ]);
}
