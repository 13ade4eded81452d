import { and, type AnyTransitionDefinition } from 'xstate';
import type { CoupSnapshot } from '../machines/index.js';
import type { GuardName } from '../machines/setup.js';
import type { CoupEvent } from '../state/events.js';
import { nodeOf } from './step.js';

// Legality is read off the chart, so `can`, `whyNot` and `legalEvents` agree even after `machine.provide`.

/** The names in a transition's guard, in the order that they are tried. */
export function guardNamesOf({ guard }: Pick<AnyTransitionDefinition, 'guard'>): readonly GuardName[] {
  if (guard === undefined) return [];
  return typeof guard === 'string'
    ? [guard as GuardName]
    : (guard as unknown as { guards: GuardName[] }).guards;
}

/** The guards on an event at this step, or undefined if the step does not take it. */
export function guardsOn(snapshot: CoupSnapshot, type: string): readonly GuardName[] | undefined {
  const transition = nodeOf(snapshot).transitions.get(type)?.[0];
  return transition && guardNamesOf(transition);
}

interface BuiltIn {
  check: (snapshot: CoupSnapshot, args: object, guard: { guards: readonly GuardName[] }) => boolean;
}

// XState's own evaluator, which also resolves a provided `not(…)` or `stateIn(…)`.
const { check } = and([]) as unknown as BuiltIn;

export function allHold(snapshot: CoupSnapshot, event: CoupEvent, guards: readonly GuardName[]): boolean {
  return check(snapshot, { context: snapshot.context, event }, { guards });
}
