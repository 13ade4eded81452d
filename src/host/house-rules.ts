import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { GuardFunction } from '../machines/plumbing/setup.js';
import type { GuardArgs, GuardName, Guards } from '../machines/plumbing/wiring.js';
import type { CoupContext } from '../state/context.js';
import type { CoupEvent } from '../state/events.js';
import type { OwnLimits } from '../state/limits.js';
import { actionNamesOf, allTransitions, eventOf, ownNamesOf, withDescendants } from './transitions.js';
import { isHouseRule, withWords } from './implementations.js';

/** A guard of your own, with its words. `positionOf` reads the table from the argument of each function. */
export interface HouseRule<Event = CoupEvent> {
  holds: (args: GuardArgs<Event>) => boolean;
  /** One sentence on what it tests, for the chart. */
  about?: string;
  /** The message of its refusal. */
  why?: (args: GuardArgs<Event>) => string;
  /** The figures that the view is to show, in place of the replaced guard's. */
  limits?: (args: { context: CoupContext }) => OwnLimits;
}

type HouseRules = { [Name in GuardName]?: HouseRule<Parameters<Guards[Name]['holds']>[1]> };

function implement({ holds, about, why, limits }: HouseRule): (args: GuardArgs) => boolean {
  return withWords<GuardFunction>((args) => holds(args as GuardArgs), {
    about,
    why: why && ((context, event) => why({ context, event })),
    limits: limits && ((context) => limits({ context })),
  });
}

/** The `guards` for `machine.provide`, each typed for its own events. */
export function houseRules(rules: HouseRules): Partial<Record<GuardName, (args: GuardArgs) => boolean>> {
  return Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [name, implement(rule as HouseRule)]),
  );
}

/** The guards and actions of these states that are not the chart's own. */
export function houseRulesIn(machine: AnyStateMachine, states: readonly AnyStateNode[]): string[] {
  const transitions = states.flatMap(allTransitions);
  const guards = transitions.flatMap(
    (one) => ownNamesOf(one) ?? `the guard of ${one.source.key}.${eventOf(one)}`,
  );
  const actions = actionNamesOf([
    ...states.flatMap(({ entry, exit }) => [...entry, ...exit]),
    ...transitions.flatMap((transition) => transition.actions),
  ]);
  return [
    ...new Set([
      ...guards.filter((name) => isHouseRule(machine, 'guards', name)),
      ...actions.filter((name) => isHouseRule(machine, 'actions', name)),
    ]),
  ];
}

const ofMachine = new WeakMap<AnyStateMachine, readonly string[]>();

/** The same for a whole machine, which is asked each time that one starts. */
export function houseRulesOf(machine: AnyStateMachine): readonly string[] {
  const names = ofMachine.get(machine) ?? houseRulesIn(machine, withDescendants(machine.root));
  ofMachine.set(machine, names);
  return names;
}
