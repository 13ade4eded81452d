import {
  changesBetween,
  parsePosition,
  positionOf,
  type Change,
  type CoupEvent,
  type Position,
} from 'fitl-coup';
import { carried } from './carry';
import { issuesOf } from './issues';
import { originOf, withOrigin } from './origin';
import { courseOf, reachOf, runOf, snapshotAt, type Course, type Run } from '../game/run';
import { differ, editOf, valueAt, valuesBetween, withValues, type Values } from './values';

export interface Correction {
  course: Course;
  /** The number of the move that has changed, and of the one that was at the cursor. */
  at: number;
  cursor: number;
  /** How the table that the replay gives differs from the one that was entered. */
  misses: Change[];
  /** The values that a later move sets to something else. */
  overruled: { move: number; path: string }[];
}

/** Enough to walk a track from end to end. */
const MOST_TRIES = 75;

/** An `updateBoard` replaces whole spaces, and would overwrite an earlier edit. As an edit, it holds only its own changes. */
function withUpdatesAsEdits(run: Run, first: number): Run {
  const tableAt = (moves: number): Position => positionOf(snapshotAt(run, moves));
  const events = run.events.map((event, index) =>
    index >= first && index < reachOf(run) && (event as CoupEvent).type === 'updateBoard'
      ? editOf(valuesBetween(tableAt(index), tableAt(index + 1)))
      : event,
  );
  return { ...run, events };
}

function overruledIn({ events }: Course, cursor: number, edit: Values): Correction['overruled'] {
  return events.slice(cursor).flatMap((event, index) =>
    Object.keys(edit).flatMap((path) => {
      const later = valueAt(event, `table.${path}`);
      return later !== undefined && differ(later, edit[path] ?? null)
        ? { move: cursor + index + 1, path }
        : [];
    }),
  );
}

/**
 * Makes the same difference to the table before the round, and replays. A cap or a rule may change that difference on the
 * way, so what the replay still misses is carried back again, until it is met or stops changing.
 */
function inMidRound(run: Run, cursor: number, edit: Values): Omit<Correction, 'overruled'> {
  const origin = originOf(run, cursor);
  const now = positionOf(snapshotAt(run, cursor));
  const entered = withValues(now, edit);
  function attempt(values: Values): Omit<Correction, 'overruled'> & { result?: Position } {
    const course = withOrigin(run, origin, values);
    const moves = cursor + course.events.length - run.events.length;
    const replayed = runOf({ ...course, events: course.events.slice(0, moves) }, run).snapshots[moves];
    const result = replayed && positionOf(replayed);
    return {
      course,
      at: origin.at + 1,
      cursor: moves,
      result,
      misses: result ? changesBetween(entered, result) : [],
    };
  }
  const isMet = (result: Position): boolean => changesBetween(result, withValues(result, edit)).length === 0;

  let values = carried(edit, now, origin.table);
  const first = attempt(values);
  for (let latest = first, tries = 0; latest.result && tries < MOST_TRIES; tries++) {
    if (isMet(latest.result)) return latest;
    const next = carried(edit, latest.result, withValues(origin.table, values));
    if (!differ(next, values) || issuesOf(() => parsePosition(withValues(origin.table, next))).length) break;
    latest = attempt((values = next));
  }
  return first;
}

/**
 * The course with an edit of the table as it stands at the cursor.
 * @throws {InputError} if in mid-round that would need an impossible table before the round.
 */
export function corrected(played: Run, cursor: number, edit: Values): Correction {
  const run = withUpdatesAsEdits(played, cursor);
  const made = snapshotAt(run, cursor).hasTag('host')
    ? {
        course: courseOf(run, { events: run.events.toSpliced(cursor, 0, editOf(edit)) }),
        at: cursor + 1,
        cursor: cursor + 1,
        misses: [],
      }
    : inMidRound(run, cursor, edit);
  return { ...made, overruled: overruledIn(made.course, made.cursor, edit) };
}
