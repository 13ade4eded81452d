import { getAdjacencyMap, type TraversalOptions } from '@xstate/graph';
import { stepOf } from '../host/step.js';
import { coupMachine, type CoupSnapshot } from '../machines/index.js';
import type { PositionInput } from '../board/position.js';
import type { CoupEvent } from '../state/events.js';
import { createKeys } from './state-key.js';
import { routeOf, TooLargeError, type Walk } from './walk.js';

const DEFAULT_MAX_EDGES = 200_000;

/** A walk whose graph is held in memory, at about 2 kB an edge. */
export interface GraphWalk extends Walk {
  /** Past this many edges the walk throws `TooLargeError`. The default is 200,000. */
  maxEdges?: number;
}

/** A state of a walk. Its snapshot's trace is that of one of the paths that reach it. */
export interface GraphState {
  snapshot: CoupSnapshot;
  /** A path may end here. */
  isEnd: boolean;
  edges: { event: CoupEvent; to: GraphState }[];
}

/** `@xstate/graph`'s options, with the two that callers need for themselves always set. */
export interface Traversal extends TraversalOptions<CoupSnapshot, CoupEvent, PositionInput> {
  serializeState: (snapshot: CoupSnapshot) => string;
  stopWhen: (snapshot: CoupSnapshot) => boolean;
}

/**
 * Options for any function of `@xstate/graph`, in place of defaults that would invent events, skip whole
 * phases, and make every path a state of its own. Use them for one call.
 */
export function traversalOptions(walk: GraphWalk): Traversal {
  const { start, isEnd, eventsAt } = routeOf(walk);
  const { maxEdges = DEFAULT_MAX_EDGES } = walk;
  const { stateKey } = createKeys();
  // Each snapshot's key is asked for more than once.
  const keys = new Map<CoupSnapshot, string>();
  let edges = 0;
  return {
    fromState: start,
    serializeState: (snapshot) => {
      if (!keys.has(snapshot)) keys.set(snapshot, stateKey(snapshot));
      return keys.get(snapshot) as string;
    },
    stopWhen: isEnd,
    events: (snapshot) => {
      const events = eventsAt(snapshot);
      edges += events.length;
      if (edges > maxEdges)
        throw new TooLargeError(stepOf(snapshot), `${maxEdges.toLocaleString('en')} edges`);
      return events;
    },
  };
}

// The library's own type has branded keys, which `Object.entries` cannot see through.
type Adjacency = Record<
  string,
  { state: CoupSnapshot; transitions: Record<string, { event: CoupEvent; state: CoupSnapshot }> }
>;

/** Every state of a walk with its edges, nearest first, from `@xstate/graph`'s adjacency map. */
export function graphOf(walk: GraphWalk): [start: GraphState, ...rest: GraphState[]] {
  const options = traversalOptions(walk);
  const adjacency = Object.entries(getAdjacencyMap(coupMachine, options) as Adjacency);
  const states = new Map<string, GraphState>(
    adjacency.map(([key, { state }]) => [
      key,
      { snapshot: state, isEnd: options.stopWhen(state), edges: [] },
    ]),
  );
  for (const [key, { transitions }] of adjacency) {
    (states.get(key) as GraphState).edges = Object.values(transitions).map(({ event, state }) => ({
      event,
      to: states.get(options.serializeState(state)) as GraphState,
    }));
  }
  return [...states.values()] as [GraphState];
}
