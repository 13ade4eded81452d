import { applyChanges, parsePosition, type CoupEvent, type Position, type TraceEntry } from 'fitl-coup';
import { recordOf, entriesOf, tableAt, type GameRecord, type Timeline } from '../game/timeline';
import { editOn } from './patch';
import { differ, valuesBetween, withValues, type Values } from './values';

// The machine takes no edit in mid-round, so one made there goes in before the round.

/** Where the phases under way began. */
export interface Origin {
  /** The index of the event that began them, or -1 if the starting table did. */
  at: number;
  /** The table with their card played, before that card acted. */
  table: Position;
}

const DEALING: readonly TraceEntry['type'][] = ['cardRevealed', 'cardFinished', 'cardPlayed', 'tableEdited'];

export function originOf(timeline: Timeline, cursor: number): Origin {
  const at = timeline.snapshots.slice(0, cursor).findLastIndex((snapshot) => snapshot.hasTag('host'));
  const entries = entriesOf(timeline, at + 1, cursor);
  const acts = entries.findIndex(({ type }) => !DEALING.includes(type));
  const dealing = (acts < 0 ? entries : entries.slice(0, acts)).flatMap(({ changes }) => changes);
  return { at, table: applyChanges(at < 0 ? timeline.position : tableAt(timeline, at), dealing) };
}

/**
 * The record with these values set at the origin.
 * @throws {InputError} if that is no possible table.
 */
export function withOrigin(timeline: Timeline, origin: Origin, values: Values): GameRecord {
  const { events } = timeline;
  const { at } = origin;
  const table = parsePosition(withValues(origin.table, values));
  if (!differ(table, origin.table)) return recordOf(timeline);
  if (at < 0) return recordOf(timeline, { position: table });
  const { type } = events[at] as CoupEvent;
  const isDealtAnew = differ({ ...table.cards, coupsLeft: 0 }, { ...origin.table.cards, coupsLeft: 0 });
  // An edit of the cards takes the place of the event that dealt the card, which would otherwise deal another.
  const deals = type === 'editTable' || (type !== 'borrowPhase' && isDealtAnew);
  const before = deals ? tableAt(timeline, at) : origin.table;
  const edit = editOn(before, valuesBetween(before, table));
  return recordOf(timeline, { events: events.toSpliced(at, Number(deals), edit) });
}
