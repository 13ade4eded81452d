import { getShortestPaths } from '@xstate/graph';
import type { AnyStateMachine } from 'xstate';
import { copy } from '../../../board/values.js';
import type { Game } from '../../../board/game.js';
import { coupMachine, roundMachine } from '../../../host/machines.js';
import { gameOf } from '../../../host/step.js';
import type { CoupMachine, GameMachine, GameSnapshot } from '../../../machines/index.js';
import type { CoupEvent } from '../../../state/events.js';
import { graphOf, logicOf, traversalOptions, type GraphState, type GraphWalk } from './graph.js';
import { resolveWalk, type Walk } from './walk.js';

/** A path is a game: save it as JSON and `fitl-coup run` replays it. */
export type Path = Game<CoupEvent>;

/** What each path was walked with. A path is plain JSON, and cannot hold it. */
export const walkOf = new WeakMap<Path, Pick<Walk<GameMachine>, 'machine' | 'after'>>();

/** A save of `borrowedMachine` is played on `coupMachine`, where its `borrowPhase` is a move like any other. */
export const machineFor = (path: Game): GameMachine =>
  walkOf.get(path as Path)?.machine ?? (path.machine === 'roundMachine' ? roundMachine : coupMachine);

/** A snapshot's game, as a path that is known to be of its machine. */
export function pathAt(snapshot: GameSnapshot): Path {
  const path = gameOf(snapshot);
  walkOf.set(path, { machine: snapshot.machine as AnyStateMachine as GameMachine });
  return path;
}

export function pathMaker<Machine extends GameMachine>(
  walk: Walk<Machine>,
): (events: readonly CoupEvent[]) => Path {
  const start = gameOf(resolveWalk(walk).start);
  return (events) => {
    const path = copy({ ...start, events: [...start.events, ...events] });
    walkOf.set(path, { machine: walk.machine, after: walk.after });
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
