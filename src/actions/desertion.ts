import { piecesAt } from '../board/counts.js';
import { markUnderWay, movePieces } from '../board/changes.js';
import { controlMap } from '../board/control.js';
import type { PieceCounts } from '../board/pieces.js';
import { SPACE_IDS, type SpaceId } from '../board/spaces.js';
import { desertersDue } from '../state/allowances.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import { cite } from '../trace/phases.js';
import type { Action } from './action.js';
import { withTally, record, recordControl } from './record.js';

const DESERTION = cite('cardBoundary', '2.4');

function desert(context: CoupContext, space: SpaceId, picked: PieceCounts): CoupContext {
  const { board } = context;
  const pieces = piecesAt(board, space, picked);
  const changes = [
    ...movePieces(board, pieces, space, 'available'),
    ...markUnderWay(board, context.tally.deserting.length > 0),
  ];
  const next = record(context, DESERTION, { type: 'desertion', space, pieces }, changes);
  return recordControl(next, DESERTION, controlMap(board));
}

export const desertWhereNoChoice: Action = {
  about: 'Removes the deserters where ARVN has one kind of cube, and leaves it to pick elsewhere.',
  run(context) {
    const { board } = context;
    const due = SPACE_IDS.filter((space) => desertersDue(board, space));
    const deserting = due.filter((space) => board.spaces[space].arvnTroops && board.spaces[space].arvnPolice);
    return due
      .filter((space) => !deserting.includes(space))
      .reduce(
        (next, space) => {
          const cube = board.spaces[space].arvnTroops ? 'arvnTroops' : 'arvnPolice';
          return desert(next, space, { [cube]: desertersDue(board, space) });
        },
        withTally(context, { deserting }),
      );
  },
};

export const desertAsPicked: Action<EventOf<'coupDesert'>> = {
  about: 'Makes the Troops and Police that ARVN picked Available.',
  run(context, { targetSpace, troops, police }) {
    const deserting = context.tally.deserting.filter((space) => space !== targetSpace);
    return desert(withTally(context, { deserting }), targetSpace, { arvnTroops: troops, arvnPolice: police });
  },
};
