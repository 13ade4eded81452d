import type { CoupEvent, Position } from 'fitl-coup';
import { mended, type LeftOut, type Mended } from '../game/mend';
import { courseOf, isMidRound, reachOf, runOf, tableAt, type Course, type Run } from '../game/run';
import { originOf, withOrigin } from './origin';
import { differ, editOf, valueAt, valuesBetween, type Values } from './values';

/** An edit, and the line as it is replayed with it. */
export interface Correction extends Mended {
  edit: Values;
  /** The number of the first move that has changed. */
  since: number;
  /** The values that a later move sets to something else. */
  overruled: { move: number; path: string }[];
}

/** In mid-round, that is the table as it stood when the card came up. */
export const tableToEdit = (run: Run, cursor: number): Position =>
  isMidRound(run, cursor) ? originOf(run, cursor).table : tableAt(run, cursor);

/** An `updateBoard` replaces whole spaces, and would overwrite an earlier edit. As an edit, it holds only its own changes. */
function withUpdatesAsEdits(run: Run, first: number): Run {
  const events = run.events.map((event, index) =>
    index >= first && index < reachOf(run) && (event as CoupEvent).type === 'updateBoard'
      ? editOf(valuesBetween(tableAt(run, index), tableAt(run, index + 1)))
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

/** The course with the edit in it, the index of that edit, and any move whose place it takes. */
function placed(run: Run, cursor: number, edit: Values): { course: Course; at: number; replaced: LeftOut[] } {
  if (!isMidRound(run, cursor)) {
    const added = Object.keys(edit).length ? [editOf(edit)] : [];
    return {
      course: courseOf(run, { events: run.events.toSpliced(cursor, 0, ...added) }),
      at: cursor,
      replaced: [],
    };
  }
  const origin = originOf(run, cursor);
  const course = withOrigin(run, origin, edit);
  const event = run.events[origin.at] as CoupEvent | undefined;
  const isReplaced =
    event && event.type !== 'editTable' && !course.events.slice(origin.at, origin.at + 2).includes(event);
  const replaced = isReplaced ? [{ event, reason: 'The edit deals the cards in its place.' }] : [];
  return { course, at: origin.at, replaced };
}

/**
 * Edits the table that `tableToEdit` gives, and replays the line once. A cursor at its end stays at the end.
 * @throws {InputError} if the game's machine cannot start on the edited table.
 */
export function corrected(
  played: Run,
  cursor: number,
  edit: Values,
  choices: readonly CoupEvent[],
): Correction {
  const { course, at, replaced } = placed(withUpdatesAsEdits(played, cursor), cursor, edit);
  const ahead = cursor === reachOf(played) ? 0 : played.events.length - cursor;
  const made = mended(runOf(course, played), course.events.length - ahead, choices);
  return {
    ...made,
    edit,
    since: at + 1,
    leftOut: [...replaced, ...made.leftOut],
    overruled: overruledIn(made.run, made.cursor, edit),
  };
}
