import { StateMachine, type Actor, type AnyActorRef, type AnyStateMachine } from 'xstate';
import type { CoupContext, MachineName } from '../state/context.js';

// This file is no part of the round. It tells the two machines apart, and their copies.

export const machineName = (machine: AnyStateMachine): MachineName =>
  'drawCard' in machine.states ? 'coupMachine' : 'roundMachine';

/** The machine that an actor runs, with its house rules. `@xstate/graph` runs one with no actor of its own. */
export function machineOf(self: AnyActorRef): AnyStateMachine | undefined {
  const { logic } = self as Actor<AnyStateMachine>;
  return logic instanceof StateMachine ? logic : undefined;
}

/** XState calls none of our code as it restores a snapshot, so this is asked at each question and each move. */
export function checkMachine(context: CoupContext, machine: AnyStateMachine | undefined): void {
  if (!machine || machineName(machine) === context.machine) return;
  throw new TypeError(
    `This snapshot is of ${context.machine ?? 'another version'}, and cannot go on in ${machineName(machine)}. ` +
      'Restore it on the machine that made it, or save with gameOf.',
  );
}
