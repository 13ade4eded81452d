import { transitionId } from '../../../host/transitions.js';
import type { CoupMachine, GameMachine, GameSnapshot } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { cover } from '../cover.js';
import { watch } from '../watch.js';
import { drawnAhead } from './drawn.js';
import { graphOf, type GraphState, type GraphWalk } from './graph.js';
import { pathMaker, type Path } from './paths.js';
import { linesInEachStyle, type CoveringLine } from './styles.js';
import { resolveWalk, TooLargeError } from './walk.js';

/** Past this, searching is quicker than building the graph. */
const GRAPH_EDGES = 5000;

type State = GraphState<GameSnapshot>;

/** The ids of the transitions that a move takes. */
function takenBy(snapshot: GameSnapshot, event: CoupEvent): string[] {
  const { actor, taken } = watch(snapshot.machine, { snapshot });
  actor.start().send(event);
  return taken.map(transitionId);
}

/** Gives the line through the graph that takes the most transitions not yet covered, and the shortest of those. */
function bestLineIn(states: readonly [State, ...State[]]): (covered: ReadonlySet<string>) => CoveringLine[] {
  const byEdge = new Map(
    states.flatMap(({ snapshot, edges }) => edges.map((edge) => [edge, takenBy(snapshot, edge.event)])),
  );

  function bestFrom(
    state: State,
    covered: ReadonlySet<string>,
    known: Map<State, CoveringLine | undefined>,
  ): CoveringLine | undefined {
    if (state.isEnd) return { events: [], gain: new Set() };
    if (known.has(state)) return known.get(state);
    let best: CoveringLine | undefined;
    for (const edge of state.edges) {
      const rest = bestFrom(edge.to, covered, known);
      if (!rest) continue;
      const gain = new Set([...rest.gain, ...(byEdge.get(edge) ?? []).filter((id) => !covered.has(id))]);
      const lead = best ? gain.size - best.gain.size || best.events.length - rest.events.length - 1 : 1;
      if (lead > 0) best = { events: [edge.event, ...rest.events], gain };
    }
    known.set(state, best);
    return best;
  }

  return (covered) => [bestFrom(states[0], covered, new Map()) ?? []].flat();
}

function graphIfSmall<Machine extends GameMachine>(
  walk: GraphWalk<Machine>,
): [State, ...State[]] | undefined {
  try {
    return graphOf({ ...walk, maxEdges: walk.maxEdges ?? GRAPH_EDGES });
  } catch (error) {
    if (error instanceof TooLargeError) return undefined;
    throw error;
  }
}

/** Paths, and what is not known of them. */
export interface CoveringPaths extends Array<Path> {
  /** The transitions that no path takes, and that a walk might still reach. If there are none, the paths miss nothing. */
  unsettled: string[];
}

/**
 * A few paths that between them take the transitions of the chart that the walk can reach. That is exact if its graph
 * has at most `maxEdges`, 5,000 by default. A larger one is searched, and `unsettled` lists what the search did not find.
 */
export function coveringPaths<Machine extends GameMachine = CoupMachine>(
  walk: GraphWalk<Machine>,
): CoveringPaths {
  const resolved = resolveWalk(walk as GraphWalk<GameMachine>);
  const states = graphIfSmall(walk);
  const lines = cover(states ? bestLineIn(states) : (covered) => linesInEachStyle(resolved, covered));
  const ahead = states ? [] : drawnAhead(resolved.start, [walk.until ?? []].flat());
  const unsettled = ahead.filter((id) => !lines.some(({ gain }) => gain.has(id)));
  const toPath = pathMaker(walk);
  return Object.assign(
    lines.map(({ events }) => toPath(events)),
    { unsettled },
  );
}
