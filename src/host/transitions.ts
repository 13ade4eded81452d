import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Condition } from '../guards/guard.js';
import { SENT_DONE } from '../machines/states.js';
import type { ActionName, AllOf, GuardName } from '../machines/wiring.js';
import type { CoupEvent } from '../state/events.js';

// Legality and limits are read off the chart, so `can`, `whyNot`, `legalEvents` and the view agree after `provide`.

/** A state's transitions on events, `onDone` included. */
export function eventTransitions(node: AnyStateNode): AnyTransitionDefinition[] {
  const found: AnyTransitionDefinition[] = [];
  for (const [type, transitions] of node.transitions) if (type !== SENT_DONE) found.push(...transitions);
  return found;
}

export const allTransitions = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...eventTransitions(node),
  ...(node.always ?? []),
];

/** The names in a transition's guard, in the order that they are tried. */
export function guardNamesOf({ guard }: AnyTransitionDefinition): readonly GuardName[] {
  if (guard === undefined) return [];
  return typeof guard === 'string' ? [guard as GuardName] : (guard as unknown as AllOf).names;
}

export function actionNamesOf(actions: readonly unknown[]): ActionName[] {
  return actions.map(
    (action) => (typeof action === 'string' ? action : (action as { type: string }).type) as ActionName,
  );
}

/** What an implementation says of itself. One that was provided says only what `houseRules` gave it. */
export type Words = Partial<Omit<Condition<CoupEvent>, 'holds'>>;

export function wordsOf(machine: AnyStateMachine, kind: 'guards' | 'actions', name: string): Words {
  return (machine.implementations[kind][name] as { words?: Words } | undefined)?.words ?? {};
}

/** One sentence on what a guard tests, or what an action does, in this machine. */
export function sentenceOf(machine: AnyStateMachine, name: GuardName | ActionName): string {
  const kind = name in machine.implementations.guards ? 'guards' : 'actions';
  return wordsOf(machine, kind, name).about ?? 'A house rule replaces this.';
}
