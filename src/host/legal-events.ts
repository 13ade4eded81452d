import type { AnyTransitionDefinition } from 'xstate';
import type { GameSnapshot } from '../machines/index.js';
import { CANDIDATES, type Picked } from '../state/candidates.js';
import { PICKS, picksOf, type CoupEvent, type EventType } from '../state/events.js';
import { guardTest } from './guard-test.js';
import { isHouseRule } from './implementations.js';
import { openTransitions, stepOf } from './step.js';
import { ownNamesOf, rivalsOf } from './transitions.js';

/** A test of the candidates for a transition's event. */
export function judgeOf(
  snapshot: GameSnapshot,
  transition: AnyTransitionDefinition,
): (event: CoupEvent) => boolean {
  const tests = (rivalsOf(transition).length === 1 ? ownNamesOf(transition) : undefined)
    // Candidates are well formed as built, and checking that again would be most of the work.
    ?.filter((name) => name !== 'wellFormed' || isHouseRule(snapshot.machine, 'guards', name))
    .map((name) => guardTest(snapshot, name));
  return (event) => tests?.every((test) => test(event)) ?? snapshot.can(event);
}

/** A test of well-formed events, which is quicker than `can` for many. */
export function judgeAt(snapshot: GameSnapshot): (event: CoupEvent) => boolean {
  const transitions = openTransitions(snapshot);
  const judges: Partial<Record<EventType, (event: CoupEvent) => boolean>> = {};
  return (event) => {
    const transition = transitions.find(({ eventType }) => eventType === event.type);
    return !!transition && (judges[event.type] ??= judgeOf(snapshot, transition))(event);
  };
}

/** Offers each well-formed event of a transition that is worth putting to its guard. */
export function offerCandidates(
  snapshot: GameSnapshot,
  { eventType }: AnyTransitionDefinition,
  picked: Picked,
  offer: (event: CoupEvent) => unknown,
): void {
  CANDIDATES[eventType as EventType](offer, snapshot.context.board, picked, stepOf(snapshot));
}

/** Every event that the machine would take now, once each and in a stable order. Never `updateBoard` or `editTable`. */
export function legalEvents(snapshot: GameSnapshot): CoupEvent[] {
  const legal: CoupEvent[] = [];
  for (const transition of openTransitions(snapshot)) {
    const isLegal = judgeOf(snapshot, transition);
    offerCandidates(snapshot, transition, {}, (event) => isLegal(event) && legal.push(event));
  }
  return legal;
}

/**
 * The well-formed events of this step that have all the picked fields, legal or refused. A screen turns clicks
 * into events with it, and asks `whyNot` about each.
 */
export function candidateEvents(snapshot: GameSnapshot, picked: Picked = {}): CoupEvent[] {
  const fields = PICKS.filter((field) => picked[field] !== undefined);
  const events: CoupEvent[] = [];
  for (const transition of openTransitions(snapshot))
    if (fields.every((field) => picksOf(transition.eventType as EventType).includes(field)))
      offerCandidates(snapshot, transition, picked, (event) => events.push(event));
  return events;
}
