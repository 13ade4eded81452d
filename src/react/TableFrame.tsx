import type { ReactNode } from 'react';
import type { Place } from '../index.js';
import { Board, type BoardProps } from './Board.js';
import { Scoreboard, type ScoreboardProps } from './Scoreboard.js';

/** The props of `TableFrame`. */
export interface TableFrameProps extends BoardProps, ScoreboardProps {
  /** The panel: beside the map where there is room, and otherwise under it. */
  children: ReactNode;
}

/** The scores and the map, around a panel. The map goes to what is picked, or must move, or is lit, or has changed. */
export function TableFrame({ changes = [], notes, children, ...board }: TableFrameProps): ReactNode {
  const changed = [
    ...changes.flatMap(({ place, before, after }) =>
      place && place !== 'cards' && before !== after ? place : [],
    ),
    ...(board.changed ?? []),
  ];
  const inPlay = [board.picked?.slice(-1), board.mustMove, board.lit, changed].find(
    (places) => places?.length,
  );
  const focus: readonly Place[] = inPlay ?? ['saigon'];
  return (
    <div className="fitl-ui fitl-table">
      <div className="fitl-frame">
        <Scoreboard position={board.position} changes={changes} notes={notes} />
        <div className="fitl-sheet">{children}</div>
        <Board focus={focus} {...board} changed={changed} />
      </div>
    </div>
  );
}
