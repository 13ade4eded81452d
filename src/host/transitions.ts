import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { capitalised } from '../board/phrases.js';
import { RESUME } from '../machines/plumbing/resume.js';
import { DONE_EVENTS } from '../machines/plumbing/states.js';
import type { ActionName, AllOf, BranchName, GuardName } from '../machines/plumbing/wiring.js';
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

/** The transitions that a state has for the same event as this one, itself included, in the order that they are tried. */
export const rivalsOf = ({
  source,
  eventType,
}: AnyTransitionDefinition): readonly AnyTransitionDefinition[] =>
  (eventType ? source.transitions.get(eventType) : source.always) ?? [];

/** What the chart calls a branch. A state's only way on needs no name. */
export const branchNameOf = ({ meta }: AnyTransitionDefinition): Partial<BranchName> =>
  (meta ?? {}) as Partial<BranchName>;

/** `Trail held` as `trailHeld`. */
const asIdentifier = (words: string): string =>
  (words.match(/[\p{L}\d]+/gu) ?? [])
    .map((word, index) =>
      index ? capitalised(word) : word.replace(/^\p{Lu}+/u, (first) => first.toLowerCase()),
    )
    .join('');

/** A row that was added to a copy may have no name, and is then known by its guards. */
function suffixOf(transition: AnyTransitionDefinition): string {
  const unnamed = rivalsOf(transition).filter((one) => !branchNameOf(one).name);
  const byGuards = unnamed.at(-1) === transition ? '' : guardNamesOf(transition).join(' ') || 'other';
  return asIdentifier(branchNameOf(transition).name ?? byGuards);
}

const ids = new WeakMap<AnyTransitionDefinition, string>();

/** The state, the event, and any name of the branch: `pacifyUS.coupPass`, or `degradeTrail.always.trailHeld`. */
export function transitionId(transition: AnyTransitionDefinition): string {
  if (!ids.has(transition)) {
    const suffix = suffixOf(transition);
    const twins = rivalsOf(transition).filter((one) => suffixOf(one) === suffix);
    const parts = [
      transition.source.key,
      eventOf(transition),
      suffix,
      twins.indexOf(transition) && twins.indexOf(transition) + 1,
    ];
    ids.set(transition, parts.filter(Boolean).join('.'));
  }
  return ids.get(transition) as string;
}

/** The state that is active once this one has been entered. */
export const entered = (state: AnyStateNode): AnyStateNode =>
  state.type === 'compound' ? entered(state.initial.target[0] as AnyStateNode) : state;

/** The transitions that lead on from an innermost state. From a final state, that is the `onDone` of its parent that suits it. */
export function arrowsFrom(state: AnyStateNode): AnyTransitionDefinition[] {
  if (state.type !== 'final') return allTransitions(state);
  return allTransitions(state.parent as AnyStateNode).filter(
    (arrow) => guardNamesOf(arrow).includes('endedTheGame') === (state.output === 'gameOver'),
  );
}

/** A state and all the states within it. */
export const withDescendants = (state: AnyStateNode): AnyStateNode[] => [
  state,
  ...Object.values(state.states).flatMap(withDescendants),
];
