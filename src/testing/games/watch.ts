import { createActor, type Actor, type AnyStateMachine, type AnyTransitionDefinition } from 'xstate';
import { takenIn } from '../../diagram/microsteps.js';
import type { CoupMachine, GameSnapshot } from '../../machines/index.js';

/** An actor, with the transitions that it has taken so far, automatic ones included. Only an actor can tell those. */
export interface Watched {
  actor: Actor<CoupMachine>;
  taken: AnyTransitionDefinition[];
}

export function watch(
  machine: AnyStateMachine,
  from: { input: unknown } | { snapshot: GameSnapshot },
): Watched {
  const taken: AnyTransitionDefinition[] = [];
  const actor = createActor(machine, {
    ...from,
    inspect: (seen) => seen.type === '@xstate.microstep' && taken.push(...takenIn(seen)),
  });
  // Whoever plays it throws its error, so XState need not report that too.
  actor.subscribe({ error: () => undefined });
  return { actor: actor as Actor<CoupMachine>, taken };
}
