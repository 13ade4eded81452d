import type { AnyTransitionDefinition } from 'xstate';
import { guardTest } from '../host/guard-test.js';
import { guardNamesOf, rivalsOf, transitionId } from '../host/transitions.js';
import { checkGuards, type GuardCheck } from '../host/why-not.js';
import type { Hop, Visit } from './visits.js';

/** A transition that the machine tried, with its guards as far as they were tried. */
export interface Branch {
  definition: AnyTransitionDefinition;
  transition: string;
  checks: GuardCheck[];
}

/** A branch that was passed over failed at some guard. If none before it did, that was its last. */
function failedChecks(branch: AnyTransitionDefinition, { snapshot }: Visit, { event }: Hop): GuardCheck[] {
  const guards = guardNamesOf(branch);
  const failed = guards.findIndex(
    (guard, index) => index === guards.length - 1 || (snapshot && !guardTest(snapshot, guard)(event)),
  );
  return guards.slice(0, failed + 1).map((guard, index) => ({ guard, holds: index < failed }));
}

/** The branches that a visit passed over, and last the one that it took. */
export function branchesOf(visit: Visit): Branch[] {
  const { hop, snapshot, move } = visit;
  if (!hop) return [];
  const { taken } = hop;
  const rivals = rivalsOf(taken);
  const held =
    snapshot && move.event && taken.eventType === move.event.type
      ? checkGuards(snapshot, move.event)
      : guardNamesOf(taken).map((guard) => ({ guard, holds: true }));
  return rivals.slice(0, rivals.indexOf(taken) + 1).map((definition) => ({
    definition,
    transition: transitionId(definition),
    checks: definition === taken ? held : failedChecks(definition, visit, hop),
  }));
}
