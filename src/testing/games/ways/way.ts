import { createActor, type AnyStateMachine } from 'xstate';
import { takenIn } from '../../../diagram/microsteps.js';
import { refusalError } from '../../../host/play.js';
import { transitionId } from '../../../host/transitions.js';
import { whyNot } from '../../../host/why-not.js';
import type { GameSnapshot } from '../../../machines/index.js';
import { machineFor, type Path } from '../walks/paths.js';

/** The way that a path takes: the ids of its transitions that change state, in order. */
export function wayOf(path: Path): string[] {
  const way: string[] = [];
  const actor = createActor(machineFor(path) as AnyStateMachine, {
    input: { ...path, events: [] },
    inspect(seen) {
      if (seen.type === '@xstate.microstep')
        way.push(
          ...takenIn(seen)
            .filter(({ target }) => target)
            .map(transitionId),
        );
    },
  });
  const now = (): GameSnapshot => actor.getSnapshot() as GameSnapshot;
  if (now().status === 'error') throw now().error;
  actor.start();
  for (const [index, event] of path.events.entries()) {
    const refusal = whyNot(now(), event);
    if (refusal) throw refusalError('events', index, refusal);
    actor.send(event);
  }
  return way;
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
