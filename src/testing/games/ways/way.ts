import { createActor, type AnyTransitionDefinition } from 'xstate';
import { takenIn } from '../../../diagram/microsteps.js';
import { transitionId } from '../../../host/transitions.js';
import type { CoupMachine } from '../../../machines/index.js';
import { playedBy } from '../playthrough.js';
import { machineFor, type Path } from '../walks/paths.js';

/** The transitions that a path takes as it starts, and then on each move. */
export function transitionsOf(path: Path): AnyTransitionDefinition[][] {
  const taken: AnyTransitionDefinition[][] = [[]];
  const actor = createActor(machineFor(path) as CoupMachine, {
    input: { ...path, events: [] },
    inspect(seen) {
      if (seen.type === '@xstate.microstep') taken.at(-1)?.push(...takenIn(seen));
      if (seen.type === '@xstate.snapshot') taken.push([]);
    },
  });
  playedBy(actor, path.events);
  return taken;
}

/** The way that a path takes: the ids of its transitions that change state, in order. */
export const wayOf = (path: Path): string[] =>
  transitionsOf(path)
    .flat()
    .filter(({ target }) => target)
    .map(transitionId);

/**
 * A few of the paths, which between them take every transition that they all do. It suits a UI that is too slow for all.
 * @throws {InputError} if a path is not a game that can be played.
 */
export function fewestPaths(paths: Iterable<Path>): Path[] {
  let left = [...paths].map((path) => ({
    path,
    gain: [...new Set(transitionsOf(path).flat().map(transitionId))],
  }));
  const chosen: Path[] = [];
  while (left.length) {
    const best = left.reduce((one, other) => (other.gain.length > one.gain.length ? other : one));
    chosen.push(best.path);
    left = left
      .map(({ path, gain }) => ({ path, gain: gain.filter((id) => !best.gain.includes(id)) }))
      .filter(({ gain }) => gain.length);
  }
  return chosen;
}

/** The branches that set one way apart from another. The usual branch of each state needs no words. */
const BRANCHES: Record<string, string> = {
  'drawCard.always.2': 'Event card',
  'pickPhase.always.1': 'To Quoc',
  'pickPhase.always.2': 'Great Society',
  'pickPhase.always.3': 'Pacification',
  'checkLimit.always.3': 'Coup card ignored',
  'failedAttempt.always.1': 'Failed Attempt',
  'failedAttempt.always.2': 'new leader',
  'leader.always.2': 'no round',
  'noRound.always.1': 'final card',
  'checkVictory.always.1': 'early win',
  'spreadSabotage.always.2': 'Sabotage',
  'spreadSabotage.always.3': 'markers short',
  'degradeTrail.always.1': 'Trail at 0',
  'degradeTrail.always.2': 'Trail held',
  'degradeTrail.always.3': 'Trail lowered',
  'pacificationCost.always.1': 'discount',
  'pacificationCost.always.2': 'flipped Ky',
  'pacificationCost.always.3': 'Ky',
  'pacifyUS.always': 'ARVN alone',
  'pacifyARVN.always': 'US alone',
  'checkGameEnd.always.1': 'final round',
  'clearCasualties.always.1': 'Medevac',
  'clearCasualties.always.2': 'Rotation',
  'countWithdrawn.always.1': 'Withdrawal',
  'resetTrail.always.1': 'Trail reset to 1',
  'resetTrail.always.2': 'Trail kept at 4',
  'resetTrail.always.3': 'Trail reset to 3',
};

/**
 * A short name for a test's title, from the branches that the path takes: `Failed Attempt, markers short, flipped Ky,
 * final round`. No two paths of `allWays` have the same.
 * @throws {InputError} if the path is not a game that can be played.
 */
export const nameOf = (path: Path): string =>
  wayOf(path)
    .flatMap((id) => BRANCHES[id] ?? [])
    .join(', ') || 'no card';
