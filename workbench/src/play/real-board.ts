import {
  applyChanges,
  censusOf,
  viewOf,
  type Control,
  type ControlMap,
  type CoupSnapshot,
  type Position,
  type SpaceId,
} from 'fitl-coup';
import { snapshotAt, type Run } from '../game/run';
import { withValues, type Values } from '../edit/values';

/** All that lies on a board. */
export interface BoardState {
  position: Position;
  /** The Control markers, which lag behind the pieces in Redeploy. */
  control: ControlMap;
  /** The Resets so far. The page is seldom told who is Ineligible, so the table alone would not show one. */
  resets: number;
}

/** What the page knows of the board on the players' table. */
export interface RealBoard {
  /** As it was last confirmed, by a tick or an edit. */
  confirmed: BoardState;
  /** As it was confirmed at the last move. The checklist starts from this, so a ticked item stays in it until the next. */
  listed: BoardState;
}

export function boardStateOf(snapshot: CoupSnapshot): BoardState {
  const { position, control, trace } = viewOf(snapshot);
  return { position, control, resets: trace.filter(({ type }) => type === 'cardsReset').length };
}

export const confirmedAs = (state: BoardState): RealBoard => ({ confirmed: state, listed: state });

/** The board before this move was made. Move 0 is what the starting table does by itself. */
export const realBoardBefore = (run: Run, move: number): RealBoard =>
  confirmedAs(
    move
      ? boardStateOf(snapshotAt(run, move - 1))
      : { position: run.position, control: censusOf(run.position).control, resets: 0 },
  );

export const withControl = (control: ControlMap, space: SpaceId, side: Control | undefined): ControlMap =>
  Object.fromEntries(Object.entries({ ...control, [space]: side }).filter(([, one]) => one));

/** What a player enters is on the real board, with the Control that it brings. */
export function withEdit({ confirmed }: RealBoard, snapshot: CoupSnapshot, edit: Values): RealBoard {
  const view = viewOf(snapshot);
  const entered = view.controlIsFrozen ? view.control : censusOf(withValues(view.position, edit)).control;
  const control = (Object.keys({ ...view.control, ...entered }) as SpaceId[])
    .filter((space) => view.control[space] !== entered[space])
    .reduce((markers, space) => withControl(markers, space, entered[space]), confirmed.control);
  return confirmedAs({
    ...confirmed,
    control,
    position: applyChanges(withValues(confirmed.position, edit), []),
  });
}
