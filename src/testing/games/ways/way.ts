import type { AnyTransitionDefinition } from 'xstate';
import { branchNameOf, transitionId } from '../../../host/transitions.js';
import { cover } from '../cover.js';
import { playedBy } from '../playthrough.js';
import { machineFor, type Path } from '../walks/paths.js';
import { watch } from '../watch.js';

/** The transitions that a path takes, in order. */
export function transitionsOf(path: Path): AnyTransitionDefinition[] {
  const { actor, taken } = watch(machineFor(path), { input: { ...path, events: [] } });
  playedBy(actor, path.events);
  return taken;
}

/**
 * A few of the paths, which between them take every transition that they all do. It suits a UI that is too slow for all.
 * @throws {InputError} if a path is not a game that can be played.
 */
export function fewestPaths(paths: Iterable<Path>): Path[] {
  const all = [...paths].map((path) => ({ path, ids: transitionsOf(path).map(transitionId) }));
  return cover((covered) =>
    all.map(({ path, ids }) => ({ path, gain: new Set(ids.filter((id) => !covered.has(id))) })),
  ).map(({ path }) => path);
}

/**
 * A short name for a test's title, from the names of the branches that the path takes: `Failed Attempt, markers short,
 * flipped Ky, final round`. No two paths of `allWays` have the same.
 * @throws {InputError} if the path is not a game that can be played.
 */
export const nameOf = (path: Path): string =>
  transitionsOf(path)
    .map(branchNameOf)
    .flatMap(({ name, isUsual }) => (name && !isUsual ? name : []))
    .join(', ') || 'no card';
