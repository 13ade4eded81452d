import type { AnyStateMachine, SnapshotFrom } from 'xstate';
import { cardBoundary } from './card-boundary.js';

/** XState's development build throws on an event of type `*`, where this machine must only refuse it. */
function refusingWildcard<Machine extends AnyStateMachine>(machine: Machine): Machine {
  const { transition } = machine;
  const provide = machine.provide.bind(machine);
  machine.transition = (snapshot, event, scope) =>
    event.type === '*' ? snapshot : transition(snapshot, event, scope);
  machine.provide = (implementations) => refusingWildcard(provide(implementations));
  return machine;
}

/**
 * The statechart: the card boundary, which holds the Coup Round and its six phases.
 * Its input is a valid position, as `parsePosition` gives, and its output is the game's result.
 */
export const coupMachine = refusingWildcard(cardBoundary);

/** For typing an actor: `Actor<CoupMachine>`. */
export type CoupMachine = typeof coupMachine;
/** One moment of a game, as `actor.getSnapshot()` or `transition` gives it. */
export type CoupSnapshot = SnapshotFrom<CoupMachine>;
