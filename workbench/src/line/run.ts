import {
  coupMachine,
  gameOf,
  InputError,
  parsePosition,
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
import { editOf, valuesBetween, withValues, type Values } from './values';

/** An event, which only the machine can judge, or an edit. An edit holds only what it changes, so it undoes no other. */
export type Move = { event: unknown } | { edit: Values };

/** A starting table, and the moves made on it. */
export interface Course {
  position: Position;
  moves: readonly Move[];
}

/** The machine at the start, or after a move. */
export interface Moment {
  snapshot: CoupSnapshot;
  /** The event that led here, and the machine that took it. A machine that was started here has none. */
  sent?: { event: CoupEvent; to: CoupSnapshot };
  /** The table that was started on, or that an edit left, before any card on it acted. */
  table?: Position;
}

/** A course, played as far as it is legal. */
export interface Run extends Course {
  /** The start, and then one for each move. */
  moments: readonly Moment[];
  /** Why the move after the last moment cannot be played. */
  refusal?: string;
}

/** The actor that made the latest moment. Going on with it is several times faster than the pure `transition`. */
let actor: Actor<CoupMachine> | undefined;

function startOn(table: Position): Moment {
  actor = createActor(coupMachine, { input: table }).start();
  return { table, snapshot: actor.getSnapshot() };
}

function send(to: CoupSnapshot, given: unknown): Moment | string {
  const refusal = whyNot(to, given);
  if (refusal) return describeRefusal(refusal, to);
  const event = given as CoupEvent;
  if (actor?.getSnapshot() !== to)
    actor = createActor(coupMachine, { snapshot: to, input: positionOf(to) }).start();
  actor.send(event);
  return { sent: { event, to }, snapshot: actor.getSnapshot() };
}

/** The table that an edit made at this moment would change. In mid-round there is none, since a position is no save. */
export const tableAt = ({ snapshot, table }: Moment): Position | undefined =>
  snapshot.hasTag('host') ? positionOf(snapshot) : table;

/** An edit before any event changes the starting table. One that follows an edit which began a round replaces it. */
function edit(moment: Moment, values: Values): Moment | string {
  const before = tableAt(moment);
  if (!before) return 'The table cannot be edited in the middle of a phase.';
  try {
    const table = parsePosition(withValues(before, values));
    if (!moment.sent) return startOn(table);
    const to = moment.snapshot.hasTag('host') ? moment.snapshot : moment.sent.to;
    const next = send(to, editOf(valuesBetween(positionOf(to), table)));
    return typeof next === 'string' ? next : { ...next, table };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.issues.map(({ text }) => text).join(' ');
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
    const next = 'edit' in move ? edit(last, move.edit) : send(last.snapshot, move.event);
    if (typeof next === 'string') return { position, moves, moments, refusal: next };
    moments.push(next);
  }
  return { position, moves, moments };
}

/** How many of the moves can be played. */
export const reachOf = ({ moments }: Run): number => moments.length - 1;

export const snapshotAt = ({ moments }: Run, moment: number): CoupSnapshot =>
  (moments[moment] as Moment).snapshot;

/** Whether this moment's machine is the last one's, with one more event. */
export const followsOn = ({ moments }: Run, moment: number): boolean =>
  moment > 0 && moments[moment]?.sent?.to === moments[moment - 1]?.snapshot;

/** The first moves of a run as one game. Those past a refusal are written down as they are. */
export function gameUpTo(run: Run, moves: number): Game {
  const game = gameOf(snapshotAt(run, Math.min(moves, reachOf(run))));
  const unplayed = run.moves
    .slice(reachOf(run), moves)
    .map((move) => ('edit' in move ? editOf(move.edit) : move.event));
  return { ...game, events: [...game.events, ...unplayed] };
}

/** The trace entries that each moment from `first` to `last` added. */
export function entriesOf(run: Run, first: number, last: number): TraceEntry[][] {
  const entries: TraceEntry[][] = [];
  let trace: TraceEntry[] | undefined;
  // Backwards, since one trace holds all since the machine last started, and wording it is the costly part.
  for (let index = last; index >= first; index--) {
    const moment = run.moments[index] as Moment;
    trace ??= viewOf(moment.snapshot).trace;
    entries.push(trace.slice(moment.sent ? traceLength(moment.sent.to) : 0, traceLength(moment.snapshot)));
    if (!followsOn(run, index)) trace = undefined;
  }
  return entries.reverse();
}
