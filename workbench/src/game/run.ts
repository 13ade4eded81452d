import {
  coupMachine,
  traceLength,
  whyNot,
  type CoupEvent,
  type CoupMachine,
  type CoupSnapshot,
  type Position,
  type Refusal,
} from 'fitl-coup';
import { createActor, type Actor, type InspectionEvent } from 'xstate';
import type { Line } from './history';

/** A live actor that has played the start of a line. */
export interface Run {
  actor: Actor<CoupMachine>;
  position: Position;
  played: readonly CoupEvent[];
  /** The machine at the start, and after each event. */
  moments: readonly CoupSnapshot[];
  /** Why the line's next event could not be played, if the cursor was past it. */
  refusal?: Refusal;
}

/** Plays on if the line continues the run. Going back is replaying from the start, which also redraws the chart's way. */
export function runTo(
  { position, events, cursor }: Line,
  inspect: (event: InspectionEvent) => void,
  run?: Run,
): Run {
  const continues =
    run?.position === position &&
    run.played.length <= cursor &&
    run.played.every((event, index) => event === events[index]);
  const actor = continues ? run.actor : createActor(coupMachine, { input: position, inspect }).start();
  const played = continues ? [...run.played] : [];
  const moments = continues ? [...run.moments] : [actor.getSnapshot()];
  for (const event of events.slice(played.length, cursor)) {
    const refusal = whyNot(actor.getSnapshot(), event);
    if (refusal) return { actor, position, played, moments, refusal };
    actor.send(event as CoupEvent);
    played.push(event as CoupEvent);
    moments.push(actor.getSnapshot());
  }
  return { actor, position, played, moments };
}

/** Where in the trace the entries of a moment begin. */
export function traceStart({ moments }: Run, moment: number): number {
  const before = moments[moment - 1];
  return before ? traceLength(before) : 0;
}
