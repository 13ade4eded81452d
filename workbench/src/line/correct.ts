import { positionOf, type Position } from 'fitl-coup';
import { snapshotAt, tableAt, type Moment, type Move, type Run } from './run';
import { differ, valuesBetween, type Values } from './values';

/** The latest moment, up to the cursor, whose table can be edited. */
export function originOf({ moments }: Run, cursor: number): { moment: number; table: Position } {
  const moment = moments.slice(0, cursor + 1).findLastIndex(tableAt);
  return { moment, table: tableAt(moments[moment] as Moment) as Position };
}

/** An `updateBoard` replaces whole spaces, and would overwrite an earlier edit. As an edit, it holds only its own changes. */
function narrowed(run: Run, index: number): Move {
  const [move, after] = [run.moves[index] as Move, run.moments[index + 1]];
  if ('edit' in move || after?.sent?.event.type !== 'updateBoard') return move;
  return { edit: valuesBetween(positionOf(snapshotAt(run, index)), positionOf(after.snapshot)) };
}

export interface Correction {
  moves: Move[];
  /** The number of the edit among the moves. */
  at: number;
  /** The values that a later move sets to something else. */
  overruled: { move: number; path: string }[];
}

/** The moves of a run, with an edit made at the cursor. */
export function corrected(run: Run, cursor: number, edit: Values): Correction {
  const place = originOf(run, cursor).moment;
  const later = run.moves.slice(place).map((_, index) => narrowed(run, place + index));
  const overruled = later.flatMap((move, index) =>
    'edit' in move
      ? Object.keys(edit)
          .filter((path) => path in move.edit && differ(edit[path], move.edit[path]))
          .map((path) => ({ move: place + index + 2, path }))
      : [],
  );
  return { moves: [...run.moves.slice(0, place), { edit }, ...later], at: place + 1, overruled };
}
