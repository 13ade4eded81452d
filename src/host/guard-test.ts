import {
  createMachine,
  type AnyEventObject,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyStateNodeConfig,
  type AnyTransitionDefinition,
} from 'xstate';
import type { GameSnapshot } from '../machines/index.js';
import type { GuardName } from '../machines/plumbing/wiring.js';
import { plainGuard } from './implementations.js';

// `whyNot` has to test one guard at a time. Ours are plain functions, but a host may provide XState's `and`, `not` or
// `stateIn`, which cannot be called. Such a guard goes on a probe: a machine whose one transition it guards, and
// which is then asked whether it `can` take the event.

/** The same states with no transitions, so that `stateIn` works on a probe. */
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
export function guardTest(snapshot: GameSnapshot, name: GuardName): (event: AnyEventObject) => boolean {
  const { machine, value, context } = snapshot;
  const plain = plainGuard(machine, name);
  if (plain) return (event) => plain({ context, event });
  const known = probes.get(machine) ?? new Map<GuardName, AnyStateMachine>();
  const probe = known.get(name) ?? probeOf(machine, name, machine.implementations.guards);
  probes.set(machine, known.set(name, probe));
  const here = probe.resolveState({ value, context });
  return (event) => here.can(event);
}

/** The named guards within one that a host wrote. It runs on a probe, where each guard holds and records its name. */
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
