import {
  applyChanges,
  censusOf,
  FACTIONS,
  PIECES,
  SPACE_IDS,
  viewOf,
  type Change,
  type Control,
  type ControlMap,
  type CoupSnapshot,
  type Position,
  type Scores,
  type SpaceId,
} from 'fitl-coup';
import { snapshotAt, type Timeline } from '../game/timeline';
import { countAt, differ, valueAt, withValues, type Values } from '../edit/values';

/** All that lies on a board. */
export interface BoardState {
  position: Position;
  /** The Control markers, which lag behind the pieces in Redeploy. */
  control: ControlMap;
  /** The victory markers, which wait for the Control markers [6.4.4]. */
  scores: Scores;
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

export const undoing = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, after: change.before }) as Change).reverse();

export function boardStateOf(snapshot: CoupSnapshot): BoardState {
  const { position, control, controlIsFrozen, trace } = viewOf(snapshot);
  const sinceFrozen = controlIsFrozen
    ? trace.slice(trace.findLastIndex(({ type }) => type === 'controlFrozen'))
    : [];
  const { scores } = censusOf(applyChanges(position, undoing(sinceFrozen.flatMap(({ changes }) => changes))));
  return { position, control, scores, resets: trace.filter(({ type }) => type === 'cardsReset').length };
}

export const confirmedAs = (state: BoardState): RealBoard => ({ confirmed: state, listed: state });

/** The board before this move was made. Move 0 is what the starting table does by itself. */
export function realBoardBefore(timeline: Timeline, move: number): RealBoard {
  if (move) return confirmedAs(boardStateOf(snapshotAt(timeline, move - 1)));
  const { control, scores } = censusOf(timeline.position);
  return confirmedAs({ position: timeline.position, control, scores, resets: 0 });
}

export const withControl = (control: ControlMap, space: SpaceId, side: Control | undefined): ControlMap =>
  Object.fromEntries(Object.entries({ ...control, [space]: side }).filter(([, one]) => one));

/**
 * The real board once these values are entered for `table`, which play may since have changed into `present`. If the
 * players have followed such a change, a marker is where the list had them put it, and pieces are off by as many as before.
 */
function entered(real: Position, edit: Values, table: Position, present: Position): Position {
  const values = Object.entries(edit).flatMap(([path, value]): [string, unknown][] => {
    const isMoved = [present, real].every((other) => differ(valueAt(other, path), valueAt(table, path)));
    if (!isMoved) return [[path, value]];
    const count = countAt(real, path) + Number(value ?? 0) - countAt(table, path);
    return path.split('.').some((key) => key in PIECES) ? [[path, Math.max(0, count)]] : [];
  });
  return applyChanges(withValues(real, Object.fromEntries(values)), []);
}

/** What a player enters is on the real board, with the Control and the scores that it brings. */
export function withEdit(
  { confirmed }: RealBoard,
  edit: Values,
  table: Position,
  present: Position,
): RealBoard {
  const [before, after] = [censusOf(table), censusOf(withValues(table, edit))];
  const control = SPACE_IDS.filter((space) => before.control[space] !== after.control[space]).reduce(
    (markers, space) => withControl(markers, space, after.control[space]),
    confirmed.control,
  );
  const scores = { ...confirmed.scores };
  for (const faction of FACTIONS) scores[faction] += after.scores[faction] - before.scores[faction];
  return confirmedAs({
    ...confirmed,
    control,
    scores,
    position: entered(confirmed.position, edit, table, present),
  });
}
