import type { InspectionEvent } from 'xstate';
import { statesOf, takenIn } from '../diagram/microsteps.js';
import { isGameActor } from '../host/listen.js';
import type { GameSnapshot } from '../machines/index.js';
import { RESUME } from '../machines/resume.js';
import type { CoupEvent } from '../state/events.js';
import { idsIn, visitsOf, wayTo, type Hop, type Visit } from './visits.js';

/** Where an actor is in the chart, and how it got there. */
export interface Whereabouts {
  /** The active states, outermost first. A stopped actor has none. */
  active: string[];
  /** The ids of the states and transitions passed on this card, automatic ones included. */
  way: ReadonlySet<string>;
  /** The part of the way that the last event took. */
  last: ReadonlySet<string>;
}

/** All that one actor has done. */
export interface Run {
  /** Undefined until it starts. */
  snapshot?: GameSnapshot;
  visits: Visit[];
  /** The microsteps of the move that is being made. */
  hops: Hop[];
}

export interface Feed {
  inspect: (event: InspectionEvent) => void;
  whereabouts: () => Whereabouts;
  run: () => Run;
}

const newRun = (): Run => ({ visits: [], hops: [] });

export const isStopped = ({ snapshot }: Run): boolean => snapshot?.status === 'stopped';

function whereaboutsOf(run: Run): Whereabouts {
  const { snapshot, visits } = run;
  const way = wayTo(visits, visits.length - 1);
  return {
    active: snapshot && !isStopped(run) ? statesOf(snapshot.value) : [],
    way: idsIn(way),
    last: idsIn(way.filter(({ move }) => move === way.at(-1)?.move)),
  };
}

/** Ends a move. An event that was refused took no transition, and is not one. */
function settle(run: Run, snapshot: GameSnapshot, event: CoupEvent): void {
  const previous = run.visits.at(-1)?.move;
  const move = previous ? { number: previous.number + 1, event } : { number: 0 };
  if (run.hops.length || !previous)
    run.visits.push(...visitsOf(move, run.snapshot, run.hops.splice(0), snapshot));
  run.snapshot = snapshot;
}

/**
 * Follows the actor of either machine that started last, and ignores the others in its system. It reads XState's own
 * inspection events, since @statelyai/inspect drops the microsteps.
 */
export function createFeed(onChange: () => void): Feed {
  const runs = new WeakMap<object, Run>();
  let followed = newRun();
  let whereabouts: Whereabouts | undefined;

  function inspect(event: InspectionEvent): void {
    if (!isGameActor(event.actorRef)) return;
    const run = runs.get(event.actorRef) ?? newRun();
    runs.set(event.actorRef, run);
    if (event.type === '@xstate.microstep') {
      const after = event.snapshot as GameSnapshot;
      // What a machine passes before it takes up a game is no part of the last move.
      if (event.event.type === RESUME) run.hops.length = 0;
      run.hops.push(...takenIn(event).map((taken) => ({ taken, event: event.event, after })));
    } else if (event.type === '@xstate.snapshot') {
      // React's strict mode makes actors that it never starts, so being made is not enough.
      if (!run.snapshot) followed = run;
      const hasChanged = event.snapshot !== run.snapshot;
      settle(run, event.snapshot as GameSnapshot, event.event as CoupEvent);
      if (run !== followed || !hasChanged) return;
      whereabouts = undefined;
      onChange();
    }
  }

  return { inspect, whereabouts: () => (whereabouts ??= whereaboutsOf(followed)), run: () => followed };
}
