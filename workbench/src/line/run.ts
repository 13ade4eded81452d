import {
  coupMachine,
  InputError,
  parsePosition,
  positionOf,
  stepOf,
  traceLength,
  viewOf,
  whyNot,
  type CoupEvent,
  type CoupMachine,
  type CoupSnapshot,
  type Position,
  type TraceEntry,
} from 'fitl-coup';
import { createActor, type Actor } from 'xstate';
import { sayIssue, describeRefusal } from '../words/issues';
import { fitsUpdate, updateOf, withValues, type Values } from './values';

/** An event, which only the machine can judge, or an edit. An edit holds only what it changes, so it undoes no other. */
export type Move = { event: unknown } | { edit: Values };

/** A starting table, and the moves made on it. */
export interface Course {
  position: Position;
  moves: readonly Move[];
}

/** The machine after an event, or newly started on a table. */
export type Moment = { snapshot: CoupSnapshot } & ({ event: CoupEvent } | { start: Position });

/** A course, played as far as it is legal. */
export interface Run extends Course {
  /** The start, and then one for each move. */
  moments: readonly Moment[];
  /** Why the move after the last moment cannot be played. */
  refusal?: string;
}

/** The actor that made the latest moment. Going on with it is several times faster than the pure `transition`. */
let actor: Actor<CoupMachine> | undefined;

function startOn(start: Position): Moment {
  actor = createActor(coupMachine, { input: start }).start();
  return { start, snapshot: actor.getSnapshot() };
}

function send({ snapshot }: Moment, given: unknown): Moment | string {
  const refusal = whyNot(snapshot, given);
  if (refusal) return describeRefusal(refusal, snapshot);
  const event = given as CoupEvent;
  if (actor?.getSnapshot() !== snapshot)
    actor = createActor(coupMachine, { snapshot, input: positionOf(snapshot) }).start();
  actor.send(event);
  return { event, snapshot: actor.getSnapshot() };
}

/** The table that an edit made at this moment would change. In mid-round there is none, since a position is no save. */
export function tableAt(moment: Moment): Position | undefined {
  if (['eventCard', 'awaitingCard'].includes(stepOf(moment.snapshot))) return positionOf(moment.snapshot);
  return 'start' in moment ? moment.start : undefined;
}

/** An edit that `updateBoard` cannot carry starts the machine anew. */
function edit(moment: Moment, values: Values): Moment | string {
  const table = tableAt(moment);
  if (!table) return 'The table cannot be edited in the middle of a phase.';
  try {
    const edited = parsePosition(withValues(table, values));
    return stepOf(moment.snapshot) === 'eventCard' && fitsUpdate(values)
      ? send(moment, { type: 'updateBoard', board: updateOf(edited, values) })
      : startOn(edited);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.issues.map(sayIssue).join(' ');
  }
}

/** How many moves two courses share. */
export function sharedMoves(a: Course, b: Course): number {
  const first = a.moves.findIndex((move, index) => move !== b.moves[index]);
  return first < 0 ? a.moves.length : first;
}

/** Plays a course. What it shares with an earlier run is not played again. */
export function runOf({ position, moves }: Course, earlier?: Run): Run {
  const moments =
    earlier?.position === position
      ? earlier.moments.slice(0, sharedMoves(earlier, { position, moves }) + 1)
      : [startOn(position)];
  for (const move of moves.slice(moments.length - 1)) {
    const last = moments.at(-1) as Moment;
    const next = 'edit' in move ? edit(last, move.edit) : send(last, move.event);
    if (typeof next === 'string') return { position, moves, moments, refusal: next };
    moments.push(next);
  }
  return { position, moves, moments };
}

/** How many of the moves can be played. */
export const reachOf = ({ moments }: Run): number => moments.length - 1;

export const snapshotAt = ({ moments }: Run, moment: number): CoupSnapshot =>
  (moments[moment] as Moment).snapshot;

/** The trace entries that each moment from `first` to `last` added. */
export function entriesOf(run: Run, first: number, last: number): TraceEntry[][] {
  const entries: TraceEntry[][] = [];
  let trace: TraceEntry[] | undefined;
  // Backwards, since one trace holds all since the machine last started, and wording it is the costly part.
  for (let index = last; index >= first; index--) {
    const moment = run.moments[index] as Moment;
    trace ??= viewOf(moment.snapshot).trace;
    entries.push(
      trace.slice(
        'start' in moment ? 0 : traceLength(snapshotAt(run, index - 1)),
        traceLength(moment.snapshot),
      ),
    );
    if ('start' in moment) trace = undefined;
  }
  return entries.reverse();
}
