import { movePieces } from '../board/changes.js';
import { controlMap } from '../board/control.js';
import { countsOf, type PieceCounts } from '../board/pieces.js';
import { SPACE_IDS, type SpaceId } from '../board/spaces.js';
import { desertersDue } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import { note, record, recordControl } from './record.js';

function desert(context: CoupContext, space: SpaceId, pieces: PieceCounts): CoupContext {
  const { board } = context;
  const next = record(
    context,
    '2.4',
    { type: 'desertion', space, pieces },
    movePieces(board, pieces, space, 'available'),
  );
  return recordControl(next, '2.4', controlMap(board));
}

/** Where ARVN has both kinds of cube, it is left to pick. */
export function desertWhereNoChoice(context: CoupContext): CoupContext {
  const { board } = context;
  return SPACE_IDS.reduce((next, space) => {
    const due = desertersDue(board, space);
    const { arvnTroops, arvnPolice } = board.spaces[space];
    if (due === 0) return next;
    if (arvnTroops && arvnPolice) return note(next, { deserting: [...next.tally.deserting, space] });
    return desert(next, space, arvnTroops ? { arvnTroops: due } : { arvnPolice: due });
  }, context);
}

export function desertAsPicked(
  context: CoupContext,
  { targetSpace, troops, police }: EventOf<'coupDesert'>,
): CoupContext {
  const deserting = context.tally.deserting.filter((space) => space !== targetSpace);
  return desert(
    note(context, { deserting }),
    targetSpace,
    countsOf({ arvnTroops: troops, arvnPolice: police }),
  );
}
