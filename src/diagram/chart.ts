import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import {
  actionNamesOf,
  allTransitions,
  branchNameOf,
  eventOf,
  guardNamesOf,
  transitionId,
  withDescendants,
} from '../host/transitions.js';
import { coupMachine } from '../host/machines.js';
import { metaAt, type StateMeta } from '../machines/plumbing/states.js';

/** A transition as plain data. */
export interface ChartTransition {
  /** Such as `pacifyUS.coupPass`, or `degradeTrail.always.trailHeld` for a branch. */
  id: string;
  /** The branch's name in words, such as `Trail held`. */
  name?: string;
  source: string;
  /** Null if the machine stays in `source`. */
  target: string | null;
  /** An event's type, `always`, or `onDone`. */
  event: string;
  /** All must hold. */
  guards: readonly string[];
  actions: readonly string[];
}

/**
 * A state as plain data. Its `id` is its key, which no other state shares: a borrowed part is given folded, and
 * its states stand once, under the one that it is the `sameAs`.
 */
export interface ChartState extends StateMeta {
  id: string;
  /** A `step` waits for an event, and an `automatic` state is passed through. */
  kind: 'compound' | 'step' | 'automatic' | 'final';
  description: string;
  /** On a final state that ends the game. */
  output?: 'gameOver';
  initial: string | null;
  entry: readonly string[];
  exit: readonly string[];
  transitions: ChartTransition[];
  states: ChartState[];
}

export function toTransition(transition: AnyTransitionDefinition): ChartTransition {
  const { name } = branchNameOf(transition);
  return {
    id: transitionId(transition),
    ...(name && { name }),
    source: transition.source.key,
    target: transition.target?.[0]?.key ?? null,
    event: eventOf(transition),
    guards: guardNamesOf(transition),
    // Every move is kept for `gameOf`, which is no part of the round.
    actions: actionNamesOf(transition.actions).filter((name) => name !== 'keepEvent'),
  };
}

/** The last of several branches, which has no guard, reads `else`. */
export const eventLabel = ({ name, event, guards }: ChartTransition): string =>
  name && guards.length === 0 ? 'else' : event;

/** Whether a player sends the event. */
export const isSent = ({ event }: ChartTransition): boolean => event !== 'always' && event !== 'onDone';

/** A variant may have skipped the phase that a card borrows, and then the borrowed one is all there is of it. */
function repeatsAPart(node: AnyStateNode): boolean {
  const { sameAs } = metaAt(node);
  return (
    !!sameAs && withDescendants(node.machine.root).some((one) => one.key === sameAs && one.parent !== node)
  );
}

/** One state of a machine, with all that it holds. With `repeatsBorrowed`, ids are no longer unique. */
export function toState(node: AnyStateNode, { repeatsBorrowed = false } = {}): ChartState {
  const meta = metaAt(node);
  const toChild = (child: AnyStateNode): ChartState =>
    repeatsAPart(child) && !repeatsBorrowed
      ? { ...toState(child), initial: null, states: [] }
      : toState(child, { repeatsBorrowed });
  const leafKind = meta.acts ? 'step' : 'automatic';
  return {
    id: node.key,
    kind: node.type === 'compound' || node.type === 'final' ? node.type : leafKind,
    description: node.description ?? '',
    ...meta,
    ...(node.output === 'gameOver' && { output: 'gameOver' }),
    initial: node.initial.target[0]?.key ?? null,
    entry: actionNamesOf(node.entry),
    exit: actionNamesOf(node.exit),
    transitions: allTransitions(node).map(toTransition),
    states: Object.values(node.states).map(toChild),
  };
}

/** The whole chart, read from the machine's definition. Unlike `toDirectedGraph`, it keeps `always`. */
export const chartOf = (machine: AnyStateMachine = coupMachine): ChartState => toState(machine.root);

/** A state and all the states within it, parents first. */
export const statesIn = (state: ChartState): ChartState[] => [state, ...state.states.flatMap(statesIn)];

export function stateNamed(chart: ChartState, name: string): ChartState {
  return statesIn(chart).find(({ id }) => id === name) as ChartState;
}
