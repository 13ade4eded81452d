import { createActor, type AnyStateMachine, type InspectionEvent } from 'xstate';
import { statesOf, takenIn } from '../diagram/microsteps.js';
import { isGameActor } from '../host/listen.js';
import { gameOf, nodeOf, traceLength } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import { openingOn } from '../machines/plumbing/identity.js';
import { RESUME } from '../machines/plumbing/resume.js';
import type { CoupEvent } from '../state/events.js';
import { idsIn, visitsOf, type Hop, type Visit } from './visits.js';
import { waysOf, type Way } from './ways.js';

/** Where an actor is in the chart, and how it got there. */
export interface Whereabouts {
  /** The active states, outermost first. A stopped actor has none. */
  active: string[];
  /** The ids of the states and transitions passed on this card, automatic ones included. */
  way: ReadonlySet<string>;
  /** The way of the card before this one. */
  previous: ReadonlySet<string>;
  /** The ids passed by the last event, which may have ended one card and begun another. */
  last: ReadonlySet<string>;
}

/** All that one actor has done. */
export interface ActorHistory {
  /** Undefined until it starts. */
  snapshot?: GameSnapshot;
  visits: Visit[];
  /** The microsteps of the move that is being made. */
  hops: Hop[];
}

export interface Feed {
  inspect: (event: InspectionEvent) => void;
  whereabouts: () => Whereabouts;
  history: () => ActorHistory;
}

const newHistory = (): ActorHistory => ({ visits: [], hops: [] });

export const isStopped = ({ snapshot }: ActorHistory): boolean => snapshot?.status === 'stopped';

function whereaboutsOf(history: ActorHistory): Whereabouts {
  const { snapshot, visits } = history;
  const ways = waysOf(visits);
  const idsOn = (way?: Way): Set<string> => idsIn(way ? visits.slice(way.start, way.end) : []);
  return {
    active: snapshot && !isStopped(history) ? statesOf(snapshot.value) : [],
    way: idsOn(ways.at(-1)),
    previous: idsOn(ways.at(-2)),
    last: idsIn(visits.filter(({ move }) => move === visits.at(-1)?.move)),
  };
}

/** What a restored actor passed before, found by playing its game again. Undefined if that ends anywhere else. */
function pastOf(restored: GameSnapshot): Visit[] | undefined {
  const { inspect, history } = createFeed(() => undefined);
  const machine = restored.machine as AnyStateMachine;
  const { format, position, events } = gameOf(restored);
  const input = { format, position, events: events.splice(0, openingOn(machine)) };
  const actor = createActor(machine, { input, inspect }).start();
  events.forEach((event) => actor.send(event));
  const replayed = actor.getSnapshot() as GameSnapshot;
  const isSame = nodeOf(replayed) === nodeOf(restored) && traceLength(replayed) === traceLength(restored);
  return isSame ? history().visits : undefined;
}

/** Ends a move. An event that was refused took no transition, and is not one. */
function settle(history: ActorHistory, snapshot: GameSnapshot, event: CoupEvent): void {
  const previous = history.visits.at(-1)?.move;
  const move = previous ? { number: previous.number + 1, event } : { number: 0 };
  if (history.hops.length)
    history.visits.push(...visitsOf(move, history.snapshot, history.hops.splice(0), snapshot));
  // Each machine begins in an automatic state, so one that starts with no hop has been restored.
  else if (!previous) history.visits = pastOf(snapshot) ?? visitsOf(move, undefined, [], snapshot);
  history.snapshot = snapshot;
}

/**
 * Follows the actor of our machines that started last, and ignores the others in its system. It reads XState's own
 * inspection events, since @statelyai/inspect drops the microsteps.
 */
export function createFeed(onChange: () => void): Feed {
  const histories = new WeakMap<object, ActorHistory>();
  let followed = newHistory();
  let whereabouts: Whereabouts | undefined;

  function inspect(event: InspectionEvent): void {
    if (!isGameActor(event.actorRef)) return;
    const history = histories.get(event.actorRef) ?? newHistory();
    histories.set(event.actorRef, history);
    if (event.type === '@xstate.microstep') {
      const after = event.snapshot as GameSnapshot;
      // A machine that is given a saved game starts as usual and then jumps. The states before the jump were not played.
      if (event.event.type === RESUME) history.hops.length = 0;
      history.hops.push(...takenIn(event).map((taken) => ({ taken, event: event.event, after })));
    } else if (event.type === '@xstate.snapshot') {
      // React's strict mode makes actors that it never starts, so being made is not enough.
      if (!history.snapshot) followed = history;
      const hasChanged = event.snapshot !== history.snapshot;
      settle(history, event.snapshot as GameSnapshot, event.event as CoupEvent);
      if (history !== followed || !hasChanged) return;
      whereabouts = undefined;
      onChange();
    }
  }

  return { inspect, whereabouts: () => (whereabouts ??= whereaboutsOf(followed)), history: () => followed };
}
