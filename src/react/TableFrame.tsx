'use client';

import type { ReactNode } from 'react';
import { Board, type BoardProps } from './Board.js';
import { Scoreboard, type ScoreboardProps } from './Scoreboard.js';

/** The props of `TableFrame`. */
export interface TableFrameProps extends BoardProps, ScoreboardProps {
  /** The panel: beside the map where there is room, and otherwise under it. */
  children: ReactNode;
  /** Called for Escape, anywhere in the table. */
  onEscape?: () => void;
}

/** The scores and the map, around a panel. The map goes to what is picked, or must move, or is lit, or has changed. */
export function TableFrame({
  changes = [],
  notes,
  children,
  onEscape,
  focus,
  ...board
}: TableFrameProps): ReactNode {
  const changed = [
    ...changes.flatMap(({ place, before, after }) =>
      place && place !== 'cards' && before !== after ? place : [],
    ),
    ...(board.changed ?? []),
  ];
  const inPlay = [focus, board.picked?.slice(-1), board.mustMove, board.lit, changed].find(
    (places) => places?.length,
  );
  return (
    // A click on bare land, or on a button in Safari, would otherwise take the keyboard out of the table.
    <div
      className="fitl-ui fitl-table"
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onEscape?.()}
    >
      <div className="fitl-frame">
        <Scoreboard position={board.position} changes={changes} notes={notes} />
        <div className="fitl-sheet">{children}</div>
        <Board focus={inPlay ?? ['saigon']} {...board} changed={changed} />
      </div>
    </div>
  );
}
