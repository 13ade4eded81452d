import { getAdjacencyMap, type TraversalOptions } from '@xstate/graph';
import type { ActorLogic, AnyActorLogic } from 'xstate';
import { stepOf } from '../../../host/step.js';
import type {
  CoupMachine,
  CoupSnapshot,
  GameMachine,
  GameSnapshot,
  SnapshotOf,
} from '../../../machines/index.js';
import type { PositionInput } from '../../../board/position.js';
import { moveKey, type CoupEvent } from '../../../state/events.js';
import { createKeys } from './state-key.js';
import { resolveWalk, TooLargeError, type ResolvedWalk, type Walk } from './walk.js';

const DEFAULT_MAX_EDGES = 200_000;

/** A walk whose graph is held in memory, at about 2 kB an edge. */
export interface GraphWalk<Machine extends GameMachine = CoupMachine> extends Walk<Machine> {
  /** Past this many edges the walk throws `TooLargeError`. The default is 200,000. */
  maxEdges?: number;
}

/** A state of a walk. Its snapshot's trace is that of one of the paths that reach it. */
export interface GraphState<Snapshot extends GameSnapshot = CoupSnapshot> {
  snapshot: Snapshot;
  /** A path may end here. */
  isEnd: boolean;
  edges: { event: CoupEvent; to: GraphState<Snapshot> }[];
}

/** `@xstate/graph`'s options, with those that callers need for themselves always set. */
export interface Traversal<Snapshot extends GameSnapshot = CoupSnapshot> extends TraversalOptions<
  Snapshot,
  CoupEvent,
  PositionInput
> {
  fromState: Snapshot;
  serializeState: (snapshot: Snapshot) => string;
  stopWhen: (snapshot: Snapshot) => boolean;
}

/**
 * Options for any function of `@xstate/graph`, in place of defaults that would invent events, skip whole
 * phases, and make every path a state of its own.
 */
export function traversalOptions<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): Traversal<SnapshotOf<Machine>> {
  return traversalOf(resolveWalk(walk), walk.maxEdges);
}

export function traversalOf<Snapshot extends GameSnapshot>(
  { start, isEnd, eventsAt }: ResolvedWalk<Snapshot>,
  maxEdges = DEFAULT_MAX_EDGES,
): Traversal<Snapshot> {
  const { stateKey } = createKeys();
  // Each snapshot's key is asked for more than once.
  const keys = new WeakMap<GameSnapshot, string>();
  function keyOf(snapshot: GameSnapshot): string {
    if (!keys.has(snapshot)) keys.set(snapshot, stateKey(snapshot));
    return keys.get(snapshot) as string;
  }
  // A state's edges count once, however many traversals use these options.
  const counted = new Set<string>();
  let edges = 0;
  return {
    fromState: start,
    serializeState: keyOf,
    serializeEvent: moveKey,
    stopWhen: isEnd,
    events: (snapshot) => {
      const events = eventsAt(snapshot);
      if (!counted.has(keyOf(snapshot))) edges += events.length;
      counted.add(keyOf(snapshot));
      if (edges > maxEdges)
        throw new TooLargeError(stepOf(snapshot), `${maxEdges.toLocaleString('en')} edges`);
      return events;
    },
  };
}

/** The machine that a traversal walks. */
export function logicOf<Snapshot extends GameSnapshot>({
  fromState,
}: Traversal<Snapshot>): ActorLogic<Snapshot, CoupEvent, PositionInput> {
  return fromState.machine as AnyActorLogic;
}

// The library's own type has branded keys, which `Object.entries` cannot see through.
type Adjacency<Snapshot> = Record<
  string,
  { state: Snapshot; transitions: Record<string, { event: CoupEvent; state: Snapshot }> }
>;

/** Every state of a walk with its edges, nearest first, from `@xstate/graph`'s adjacency map. */
export function graphOf<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): [start: GraphState<SnapshotOf<Machine>>, ...rest: GraphState<SnapshotOf<Machine>>[]] {
  type State = GraphState<SnapshotOf<Machine>>;
  const options = traversalOptions(walk);
  const adjacency = Object.entries(
    getAdjacencyMap(logicOf(options), options) as Adjacency<SnapshotOf<Machine>>,
  );
  const states = new Map<string, State>(
    adjacency.map(([key, { state }]) => [
      key,
      { snapshot: state, isEnd: options.stopWhen(state), edges: [] },
    ]),
  );
  for (const [key, { transitions }] of adjacency) {
    (states.get(key) as State).edges = Object.values(transitions).map(({ event, state }) => ({
      event,
      to: states.get(options.serializeState(state)) as State,
    }));
  }
  return [...states.values()] as [State];
}
