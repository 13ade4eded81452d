import { getShortestPaths } from '@xstate/graph';
import { readMicrostep } from '../diagram/microsteps.js';
import { parsePosition } from '../board/validate.js';
import { FORMAT, type Game } from '../host/game.js';
import { coupMachine } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import { graphOf, traversalOptions, type GraphState, type GraphWalk } from './graph.js';
import { createStepper } from './walk.js';

/** A path is a game: save it as JSON and `fitl-coup run` replays it. */
export type Path = Game<CoupEvent>;

function pathMaker({ position: given, after = [] }: GraphWalk): (events: readonly CoupEvent[]) => Path {
  const position = parsePosition(given);
  return (events) => ({ format: FORMAT, position, events: [...after, ...events] });
}

/** One shortest path to each state at which the walk ends. */
export function shortestPaths(walk: GraphWalk): Path[] {
  const options = traversalOptions(walk);
  const toPath = pathMaker(walk);
  // The first step of each path is XState's own `xstate.init`.
  return getShortestPaths(coupMachine, { ...options, toState: options.stopWhen }).map(({ steps }) =>
    toPath(steps.slice(1).map(({ event }) => event)),
  );
}

/**
 * Every path of the walk, one at a time. They are those of `getSimplePaths`, which searches the graph
 * again for every state and so is too slow beyond a few thousand.
 */
export function* allPaths(walk: GraphWalk): Generator<Path> {
  const toPath = pathMaker(walk);
  function* from(state: GraphState, events: readonly CoupEvent[]): Generator<Path> {
    if (state.isEnd) yield toPath(events);
    for (const { event, to } of state.edges) yield* from(to, [...events, event]);
  }
  yield* from(graphOf(walk)[0], []);
}

type Edge = GraphState['edges'][number];

/** The chart's transitions that each edge takes, automatic ones included. */
function transitionsByEdge(states: readonly GraphState[]): Map<Edge, string[]> {
  const taken: string[] = [];
  const take = createStepper((event) => {
    if (event.type === '@xstate.microstep') taken.push(...readMicrostep(event).transitions);
  });
  const byEdge = new Map<Edge, string[]>();
  for (const { snapshot, edges } of states) {
    for (const edge of edges) {
      take(snapshot, edge.event);
      byEdge.set(edge, taken.splice(0));
    }
  }
  return byEdge;
}

/** A way to an end, and the transitions on it that no earlier path took. */
interface Way {
  events: readonly CoupEvent[];
  gain: ReadonlySet<string>;
}

/** A few paths that between them take every transition of the chart that the walk can reach. */
export function coveringPaths(walk: GraphWalk): Path[] {
  const states = graphOf(walk);
  const byEdge = transitionsByEdge(states);
  const toPath = pathMaker(walk);
  const covered = new Set<string>();

  function bestFrom(state: GraphState, known: Map<GraphState, Way | undefined>): Way | undefined {
    if (state.isEnd) return { events: [], gain: new Set() };
    if (known.has(state)) return known.get(state);
    let best: Way | undefined;
    for (const edge of state.edges) {
      const rest = bestFrom(edge.to, known);
      if (!rest) continue;
      const gain = new Set([...rest.gain, ...(byEdge.get(edge) ?? []).filter((id) => !covered.has(id))]);
      const lead = best ? gain.size - best.gain.size || best.events.length - rest.events.length - 1 : 1;
      if (lead > 0) best = { events: [edge.event, ...rest.events], gain };
    }
    known.set(state, best);
    return best;
  }

  const paths: Path[] = [];
  for (;;) {
    const way = bestFrom(states[0], new Map());
    if (!way || (paths.length > 0 && way.gain.size === 0)) return paths;
    paths.push(toPath(way.events));
    way.gain.forEach((id) => covered.add(id));
  }
}
