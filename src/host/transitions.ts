import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { RESUME } from '../machines/resume.js';
import { DONE_EVENTS } from '../machines/states.js';
import type { ActionName, AllOf, GuardName } from '../machines/wiring.js';
import { namesAskedBy } from './guard-test.js';

// Legality and limits are read off the chart, so `can`, `whyNot`, `legalEvents` and the view agree after `provide`.

/** False for the two events that are only plumbing. Pictures, coverage and legality leave those out. */
export const isOfTheRound = (eventType: string): boolean => eventType !== DONE_EVENTS && eventType !== RESUME;

/** A state's transitions on events, `onDone` included. */
export function eventTransitions(node: AnyStateNode): AnyTransitionDefinition[] {
  const found: AnyTransitionDefinition[] = [];
  for (const [type, transitions] of node.transitions) if (isOfTheRound(type)) found.push(...transitions);
  return found;
}

export const allTransitions = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...eventTransitions(node),
  ...(node.always ?? []),
];

/** The names that make up a transition's whole guard. Undefined for one that a host wrote in a copied config. */
export function ownNamesOf({ guard = { names: [] } }: { guard?: unknown }): readonly GuardName[] | undefined {
  return typeof guard === 'string' ? [guard as GuardName] : (guard as Partial<AllOf>).names;
}

/** The names in a transition's guard, in the order that they are tried. */
export const guardNamesOf = (transition: AnyTransitionDefinition): readonly GuardName[] =>
  ownNamesOf(transition) ?? (namesAskedBy(transition) as GuardName[]);

/** An action that is written in place has no name, and is left out. */
export function actionNamesOf(actions: readonly unknown[]): ActionName[] {
  return actions
    .filter((action) => typeof action !== 'function')
    .map((action) => (typeof action === 'string' ? action : (action as { type: string }).type) as ActionName);
}

export function eventOf({ eventType }: AnyTransitionDefinition): string {
  return eventType.startsWith('xstate.done.') ? 'onDone' : eventType || 'always';
}

export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const rivals = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const id = `${source.key}.${eventOf(transition)}`;
  // The usual way on from a finished state has no number.
  return rivals.length > 1 && (!eventType || transition.guard)
    ? `${id}.${rivals.indexOf(transition) + 1}`
    : id;
}

/** A state and all the states within it. */
export const withDescendants = (state: AnyStateNode): AnyStateNode[] => [
  state,
  ...Object.values(state.states).flatMap(withDescendants),
];
