import {
  positionOf,
  resume,
  traceLength,
  viewOf,
  whyNot,
  type CoupEvent,
  type CoupMachine,
  type CoupSnapshot,
  type Game,
  type Position,
  type TraceEntry,
} from 'fitl-coup';
import { createActor, type Actor, type AnyStateMachine, type InspectionEvent } from 'xstate';
import { describeRefusal } from '../words/moves';
import { differ, valueAt, withValues } from '../edit/values';

/** A starting table, and the events sent to it, which only the machine can judge. */
export interface GameRecord extends Pick<Game, 'machine'> {
  position: Position;
  events: readonly unknown[];
}

/** A record, played as far as it is legal. */
export interface Timeline extends GameRecord {
  /** The machine at the start, and then after each move. */
  snapshots: readonly CoupSnapshot[];
  /** Why the move after the last snapshot cannot be played. */
  refusal?: string;
}

/** A line or a timeline as a plain record, with these changes. */
export const recordOf = (
  { machine, position, events }: GameRecord,
  changes?: Partial<GameRecord>,
): GameRecord => ({
  // A borrowed phase's save is also a whole game, in which the page can go back to before the phase.
  machine: machine === 'roundMachine' ? machine : undefined,
  position,
  events,
  ...changes,
});

export const fileOf = ({ machine, position, events }: GameRecord, moves?: number): Game => ({
  format: 3,
  ...(machine && { machine }),
  position,
  events: events.slice(0, moves),
});

/** A running actor that stands at this snapshot. */
export const restored = (
  snapshot: CoupSnapshot,
  inspect?: (event: InspectionEvent) => void,
): Actor<CoupMachine> =>
  createActor(snapshot.machine as AnyStateMachine, {
    snapshot,
    input: positionOf(snapshot),
    inspect,
  }).start() as Actor<CoupMachine>;

/** The actor that made the latest snapshot. Going on with it is several times faster than the pure `transition`. */
let actor: Actor<CoupMachine> | undefined;

export function after(snapshot: CoupSnapshot, event: CoupEvent): CoupSnapshot {
  if (actor?.getSnapshot() !== snapshot) actor = restored(snapshot);
  actor.send(event);
  return actor.getSnapshot();
}

/** A pass is the same move whether or not it names its step, and so is the end of a card with or without the card. */
function isSameMove(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const type = valueAt(a, 'type');
  const field = type === 'coupPass' ? 'step' : type === 'endCard' && 'card';
  if (!field) return !differ(a, b);
  const named = (one: unknown, other: unknown): unknown =>
    withValues(one, { [field]: valueAt(one, field) ?? valueAt(other, field) });
  return !differ(named(a, b), named(b, a));
}

/** How many moves two records share, or -1 if they start on different tables. */
export function sharedMoves(a: GameRecord, b: GameRecord): number {
  if (a.machine !== b.machine || differ(a.position, b.position)) return -1;
  const first = a.events.findIndex((event, index) => !isSameMove(event, b.events[index]));
  return first < 0 ? a.events.length : first;
}

/**
 * Plays a record. What it shares with an earlier timeline is not played again.
 * @throws {InputError} if its machine cannot start on its table.
 */
export function timelineOf(record: GameRecord, earlier?: Timeline): Timeline {
  const snapshots = earlier?.snapshots.slice(0, sharedMoves(earlier, record) + 1) ?? [];
  if (snapshots.length === 0) snapshots.push(resume(fileOf(record, 0)).snapshot);
  for (const event of record.events.slice(snapshots.length - 1)) {
    const last = snapshots.at(-1) as CoupSnapshot;
    const refusal = whyNot(last, event);
    if (refusal) return { ...recordOf(record), snapshots, refusal: describeRefusal(refusal) };
    snapshots.push(after(last, event as CoupEvent));
  }
  return { ...recordOf(record), snapshots };
}

/** How many of the moves can be played. */
export const reachOf = ({ snapshots }: Timeline): number => snapshots.length - 1;

export const snapshotAt = ({ snapshots }: Timeline, moves: number): CoupSnapshot =>
  snapshots[moves] as CoupSnapshot;

export const tableAt = (timeline: Timeline, moves: number): Position =>
  positionOf(snapshotAt(timeline, moves));

/** Phases are under way, or have ended the game, so the machine takes no edit. */
export const isMidRound = (timeline: Timeline, moves: number): boolean =>
  !snapshotAt(timeline, moves).hasTag('host');

/** The line's next move is refused here, as can happen in a file or under another edition. */
export const isBlockedAt = (timeline: Timeline, cursor: number): boolean =>
  !!timeline.refusal && cursor === reachOf(timeline);

/** The length of the trace before this move. Move 0 is the start. */
export const traceBefore = (timeline: Timeline, move: number): number =>
  move ? traceLength(snapshotAt(timeline, move - 1)) : 0;

/** The trace entries that one move added. They are read at `cursor`, whose trace is already in words. */
export const entriesOf = (timeline: Timeline, move: number, cursor = move): TraceEntry[] =>
  viewOf(snapshotAt(timeline, cursor)).trace.slice(
    traceBefore(timeline, move),
    traceBefore(timeline, move + 1),
  );
