import { wellFormed } from '../guards/events.js';
import type { GameSnapshot } from '../machines/index.js';
import { allHold } from '../machines/internals.js';
import { CANDIDATES, type Picked } from '../state/candidates.js';
import type { CoupEvent, EventType } from '../state/events.js';
import { nodeOf } from './step.js';
import { eventTransitions, guardNamesOf, wordsOf } from './transitions.js';

/** Every event that the machine would take now, once each and in a stable order. Never `updateBoard`. */
export function legalEvents(snapshot: GameSnapshot): CoupEvent[] {
  const legal: CoupEvent[] = [];
  for (const transition of eventTransitions(nodeOf(snapshot))) {
    // Candidates are well formed as built, and checking that again would be most of the work.
    const guards = guardNamesOf(transition).filter(
      (name) => wordsOf(snapshot.machine, 'guards', name) !== wellFormed,
    );
    const offer = (event: CoupEvent): unknown => allHold(snapshot, event, guards) && legal.push(event);
    CANDIDATES[transition.eventType as EventType](offer, snapshot.context.board, {});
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
