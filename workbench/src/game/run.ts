import {
  coupMachine,
  positionOf,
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
import { createActor, type Actor } from 'xstate';
import { describeRefusal } from '../words/moves';
import { differ } from '../edit/values';

/** A starting table, and the events sent to it, which only the machine can judge. */
export interface Course {
  position: Position;
  events: readonly unknown[];
}

/** A course, played as far as it is legal. */
export interface Run extends Course {
  /** The machine at the start, and then after each move. */
  snapshots: readonly CoupSnapshot[];
  /** Why the move after the last snapshot cannot be played. */
  refusal?: string;
}

export const fileOf = ({ position, events }: Course, moves?: number): Game => ({
  format: 1,
  position,
  events: events.slice(0, moves),
});

/** The actor that made the latest snapshot. Going on with it is several times faster than the pure `transition`. */
let actor: Actor<CoupMachine> | undefined;

function after(snapshot: CoupSnapshot, event: CoupEvent): CoupSnapshot {
  if (actor?.getSnapshot() !== snapshot)
    actor = createActor(coupMachine, { snapshot, input: positionOf(snapshot) }).start();
  actor.send(event);
  return actor.getSnapshot();
}

/** How many moves two courses share, or -1 if they start on different tables. */
export function sharedMoves(a: Course, b: Course): number {
  if (differ(a.position, b.position)) return -1;
  const first = a.events.findIndex((event, index) => differ(event, b.events[index]));
  return first < 0 ? a.events.length : first;
}

/** Plays a course. What it shares with an earlier run is not played again. */
export function runOf({ position, events }: Course, earlier?: Run): Run {
  const snapshots = earlier?.snapshots.slice(0, sharedMoves(earlier, { position, events }) + 1) ?? [];
  if (snapshots.length === 0) snapshots.push(createActor(coupMachine, { input: position }).getSnapshot());
  for (const event of events.slice(snapshots.length - 1)) {
    const last = snapshots.at(-1) as CoupSnapshot;
    const refusal = whyNot(last, event);
    if (refusal) return { position, events, snapshots, refusal: describeRefusal(refusal, last) };
    snapshots.push(after(last, event as CoupEvent));
  }
  return { position, events, snapshots };
}

/** How many of the moves can be played. */
export const reachOf = ({ snapshots }: Run): number => snapshots.length - 1;

export const snapshotAt = ({ snapshots }: Run, moves: number): CoupSnapshot =>
  snapshots[moves] as CoupSnapshot;

/** The moves that wait at the cursor, because the first of them is refused there. */
export const waitingAt = (run: Run, cursor: number): unknown[] =>
  cursor === reachOf(run) ? run.events.slice(cursor) : [];

/** The length of the trace before this move. Move 0 is the start. */
export const traceBefore = (run: Run, move: number): number =>
  move ? traceLength(snapshotAt(run, move - 1)) : 0;

/** The trace entries that one move added. They are read at `cursor`, whose trace is already in words. */
export const entriesOf = (run: Run, move: number, cursor = move): TraceEntry[] =>
  viewOf(snapshotAt(run, cursor)).trace.slice(traceBefore(run, move), traceBefore(run, move + 1));
