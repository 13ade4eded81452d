import {
  createMachine,
  type AnyEventObject,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyStateNodeConfig,
  type AnyTransitionDefinition,
} from 'xstate';
import type { GameSnapshot } from '../machines/index.js';
import type { GuardName } from '../machines/wiring.js';
import { plainGuard } from './named.js';

// XState has no call that judges one guard, and its own `and`, `not` and `stateIn` are not functions to call. So
// such a guard is put on a machine that has no other transition, and that machine is asked what it `can` take.

/** The states are there for `stateIn`. */
function outlineOf({ id, states }: AnyStateNode): AnyStateNodeConfig {
  const inner = Object.entries(states).map(([key, state]) => [key, outlineOf(state)] as const);
  return { id, initial: inner[0]?.[0], states: Object.fromEntries(inner) };
}

function probeOf(machine: AnyStateMachine, guard: unknown, guards: object): AnyStateMachine {
  const config = { ...outlineOf(machine.root), on: { '*': { guard, actions: 'nothing' } } };
  return createMachine(config as AnyStateNodeConfig, { guards });
}

const probes = new WeakMap<AnyStateMachine, Map<GuardName, AnyStateMachine>>();

/** A named guard of the snapshot's machine, as a test of events at this moment. */
export function testOf(snapshot: GameSnapshot, name: GuardName): (event: AnyEventObject) => boolean {
  const { machine, value, context } = snapshot;
  const plain = plainGuard(machine, name);
  if (plain) return (event) => plain({ context, event });
  const known = probes.get(machine) ?? new Map<GuardName, AnyStateMachine>();
  const probe = known.get(name) ?? probeOf(machine, name, machine.implementations.guards);
  probes.set(machine, known.set(name, probe));
  const here = probe.resolveState({ value, context });
  return (event) => here.can(event);
}

/** The names in a guard that a host wrote: those that XState asks for while each answers yes. */
export function namesAskedBy({ source: { machine }, guard }: AnyTransitionDefinition): string[] {
  const asked: string[] = [];
  const spies = Object.keys(machine.implementations.guards).map((name) => [name, () => asked.push(name) > 0]);
  try {
    probeOf(machine, guard, Object.fromEntries(spies) as object)
      .resolveState({ value: {}, context: {} })
      .can({ type: 'any' });
  } catch {
    // A function of the host's own read the game, which is not here. The names before it stand.
  }
  return asked;
}
