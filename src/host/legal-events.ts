import { coupMachine, type GameSnapshot } from '../machines/index.js';
import { allHold } from '../machines/internals.js';
import type { GuardArgs } from '../machines/setup.js';
import type { GuardName } from '../machines/wiring.js';
import { CANDIDATES, type Picked } from '../state/candidates.js';
import type { CoupEvent, EventType } from '../state/events.js';
import { nodeOf } from './step.js';
import { eventTransitions, guardNamesOf } from './transitions.js';

type Test = (args: GuardArgs) => boolean;

/** A transition's guards as functions. The package's own are called directly, and XState judges a provided one. */
function testsOf(snapshot: GameSnapshot, names: readonly GuardName[]): Test[] {
  return names.flatMap((name): Test | [] => {
    const own = coupMachine.implementations.guards[name];
    if (snapshot.machine.implementations.guards[name] !== own)
      return ({ event }) => allHold(snapshot, event, [name]);
    // Candidates are well formed as built, and checking that again would be most of the work.
    return name === 'wellFormed' ? [] : (own as Test);
  });
}

/** Every event that the machine would take now, once each and in a stable order. Never `updateBoard`. */
export function legalEvents(snapshot: GameSnapshot): CoupEvent[] {
  const { context } = snapshot;
  const legal: CoupEvent[] = [];
  for (const transition of eventTransitions(nodeOf(snapshot))) {
    const tests = testsOf(snapshot, guardNamesOf(transition));
    const offer = (event: CoupEvent): void => {
      const args = { context, event };
      for (const test of tests) if (!test(args)) return;
      legal.push(event);
    };
    CANDIDATES[transition.eventType as EventType](offer, context.board, {});
  }
  return legal;
}

/**
 * The well-formed events of this step that have all the picked fields, legal or refused. A screen turns clicks
 * into events with it, and asks `whyNot` about each.
 */
export function candidateEvents(snapshot: GameSnapshot, picked: Picked = {}): CoupEvent[] {
  const fields = Object.entries(picked).filter(([, value]) => value !== undefined);
  const events: CoupEvent[] = [];
  for (const { eventType } of eventTransitions(nodeOf(snapshot))) {
    CANDIDATES[eventType as EventType]((event) => events.push(event), snapshot.context.board, picked);
  }
  return events.filter((event) => fields.every(([field]) => field in event));
}
