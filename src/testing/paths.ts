import { getShortestPaths } from '@xstate/graph';
import { readMicrostep } from '../diagram/microsteps.js';
import { parsePosition } from '../board/validate.js';
import { copy } from '../board/values.js';
import { FORMAT, type Game } from '../host/game.js';
import type { CoupMachine, GameMachine, GameSnapshot } from '../machines/index.js';
import { createStepper } from '../machines/internals.js';
import type { CoupEvent } from '../state/events.js';
import { graphOf, logicOf, traversalOptions, type GraphState, type GraphWalk } from './graph.js';
import type { Walk } from './walk.js';

/** A path is a game: save it as JSON and `fitl-coup run` replays it. */
export type Path = Game<CoupEvent>;

/** The machine that each path was walked on. A path is plain JSON, and cannot hold it. */
export const walkedBy = new WeakMap<Path, GameMachine | undefined>();

function pathMaker<Machine extends GameMachine>({
  position,
  after = [],
  machine,
}: Walk<Machine>): (events: readonly CoupEvent[]) => Path {
  const written = parsePosition(position);
  return (events) => {
    const path = copy<Path>({ format: FORMAT, position: written, events: [...after, ...events] });
    walkedBy.set(path, machine);
    return path;
  };
}

/** One shortest path to each state at which the walk ends. */
export function shortestPaths<Machine extends GameMachine = CoupMachine>(walk: GraphWalk<Machine>): Path[] {
  const options = traversalOptions(walk);
  const toPath = pathMaker(walk);
  // The first step of each path is XState's own `xstate.init`.
  return getShortestPaths(logicOf(options), { ...options, toState: options.stopWhen }).map(({ steps }) =>
    toPath(steps.slice(1).map(({ event }) => event)),
  );
}

/**
 * Every path of the walk, one at a time. They are those of `getSimplePaths`, which searches the graph
 * again for every state and so is too slow beyond a few thousand.
 */
export function* allPaths<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): Generator<Path> {
  const toPath = pathMaker(walk);
  function* from(state: GraphState<GameSnapshot>, events: readonly CoupEvent[]): Generator<Path> {
    if (state.isEnd) yield toPath(events);
    for (const { event, to } of state.edges) yield* from(to, [...events, event]);
  }
  yield* from(graphOf(walk)[0], []);
}

type Edge = GraphState<GameSnapshot>['edges'][number];

/** The chart's transitions that each edge takes, automatic ones included. */
function transitionsByEdge(states: readonly GraphState<GameSnapshot>[]): Map<Edge, string[]> {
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
export function coveringPaths<Machine extends GameMachine = CoupMachine>(walk: GraphWalk<Machine>): Path[] {
  const states = graphOf(walk);
  const byEdge = transitionsByEdge(states);
  const toPath = pathMaker(walk);
  const covered = new Set<string>();

  function bestFrom(
    state: GraphState<GameSnapshot>,
    known: Map<GraphState<GameSnapshot>, Way | undefined>,
  ): Way | undefined {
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
