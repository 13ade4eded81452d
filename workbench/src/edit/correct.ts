import type { CoupEvent, Position } from 'fitl-coup';
import { mended, type LeftOut, type Mended } from '../game/mend';
import {
  recordOf,
  isMidRound,
  reachOf,
  timelineOf,
  tableAt,
  type GameRecord,
  type Timeline,
} from '../game/timeline';
import { originOf, withOrigin } from './origin';
import { byOption, editOn, valueSetBy } from './patch';
import { differ, editOf, valuesBetween, type Values } from './values';

/** An edit, and the line as it is replayed with it. */
export interface Correction extends Mended {
  edit: Values;
  /** The number of the first move that has changed. */
  since: number;
  /** A choice is missing before a move that is on the screen, so the edit cannot be applied yet. */
  isBarred: boolean;
  /** The moves after a missing choice. If the edit is applied without it, they stay on the old line. */
  notCarried: readonly unknown[];
  /** The values that a later move sets to something else. */
  overruled: { move: number; path: string }[];
}

/** In mid-round, that is the table as it stood when the card came up. */
export const tableToEdit = (timeline: Timeline, cursor: number): Position =>
  isMidRound(timeline, cursor) ? originOf(timeline, cursor).table : tableAt(timeline, cursor);

/** An `updateBoard` replaces whole spaces, and would overwrite an earlier edit. As an edit, it holds only its own changes. */
function withUpdatesAsEdits(timeline: Timeline, first: number): Timeline {
  const events = timeline.events.map((event, index) =>
    index >= first && index < reachOf(timeline) && (event as CoupEvent).type === 'updateBoard'
      ? editOf(valuesBetween(tableAt(timeline, index), tableAt(timeline, index + 1)))
      : event,
  );
  return { ...timeline, events };
}

function overruledIn({ events }: GameRecord, cursor: number, edit: Values): Correction['overruled'] {
  return events.slice(cursor).flatMap((event, index) =>
    Object.keys(edit).flatMap((path) => {
      const later = valueSetBy(event, path);
      return later !== undefined && differ(later, edit[path] ?? null)
        ? { move: cursor + index + 1, path }
        : [];
    }),
  );
}

/** The record with the edit in it, the index of that edit, and any move whose place it takes. */
function placed(
  timeline: Timeline,
  cursor: number,
  edit: Values,
): { record: GameRecord; at: number; replaced: LeftOut[] } {
  if (!isMidRound(timeline, cursor)) {
    const added = Object.keys(edit).length ? [editOn(tableAt(timeline, cursor), edit)] : [];
    return {
      record: recordOf(timeline, { events: timeline.events.toSpliced(cursor, 0, ...added) }),
      at: cursor,
      replaced: [],
    };
  }
  const origin = originOf(timeline, cursor);
  const record = withOrigin(timeline, origin, edit);
  const event = timeline.events[origin.at] as CoupEvent | undefined;
  const isReplaced =
    event && event.type !== 'editTable' && !record.events.slice(origin.at, origin.at + 2).includes(event);
  // With the same card in play, the edit only deals it as the move did.
  const replaced =
    isReplaced && 'cards.played' in edit ? [{ event, reason: 'The edit deals the cards in its place.' }] : [];
  return { record, at: origin.at, replaced };
}

/**
 * Edits the table that `tableToEdit` gives, and replays the line once. A cursor at its end stays at the end.
 * @throws {InputError} if the game's machine cannot start on the edited table.
 */
export function corrected(
  played: Timeline,
  cursor: number,
  edit: Values,
  choices: readonly CoupEvent[],
): Correction {
  const { record, at, replaced } = placed(withUpdatesAsEdits(played, cursor), cursor, edit);
  const ahead = played.events.length - cursor;
  const wereLegal = played.events.slice(0, reachOf(played));
  const made = mended(timelineOf(record, played), record.events.length - ahead, choices, wereLegal);
  const reach = reachOf(made.timeline);
  return {
    ...made,
    // At a refused move the screen stands only because it can go no further.
    cursor: cursor === reachOf(played) ? reach : made.cursor,
    isBarred: reach < made.cursor,
    notCarried: made.timeline.events.slice(reach),
    edit,
    since: at + 1,
    leftOut: [...replaced, ...made.leftOut],
    overruled: overruledIn(
      recordOf(made.timeline, { events: made.timeline.events.slice(0, reach) }),
      made.cursor,
      byOption(tableToEdit(played, cursor), edit),
    ),
  };
}
