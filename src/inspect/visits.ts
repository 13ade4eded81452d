import type { AnyEventObject, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { afterActions } from '../host/preview.js';
import { nodeOf, traceLength } from '../host/step.js';
import { transitionId } from '../host/transitions.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';

/** One microstep of an actor. */
export interface Hop {
  taken: AnyTransitionDefinition;
  event: AnyEventObject;
  after: GameSnapshot;
}

/** An event that the machine took, or its start. */
export interface Move {
  /** The start is 0. */
  number: number;
  event?: CoupEvent;
}

/** One stay in a state, during one move. */
export interface Visit {
  move: Move;
  node: AnyStateNode;
  /** The machine in that state. XState gives none for the very first. */
  snapshot?: GameSnapshot;
  /** How it was left. A move's last state was not. */
  hop?: Hop;
  /** Its part of the trace, from `start` up to `end`: what entering it added, and what leaving it did. */
  start: number;
  end: number;
}

/**
 * A microstep runs a transition's actions and then the next state's entry actions, and gives one snapshot for both.
 * Actions are pure, so running the transition's again shows where its entries end.
 */
function endOfOwnEntries({ taken, event, after }: Hop, before: GameSnapshot | undefined): number {
  if (!before) return taken.actions.length ? traceLength(after) : 0;
  const context = afterActions(after.machine, taken, before.context, event);
  return Math.min(traceLength({ context }), traceLength(after));
}

/** The states that a move passed, from the machine `before` it to the machine at `rest`. */
export function visitsOf(
  move: Move,
  before: GameSnapshot | undefined,
  hops: readonly Hop[],
  rest: GameSnapshot,
): Visit[] {
  const visits: Visit[] = [];
  let snapshot = before;
  // An actor whose past is unknown starts with no hops, and with a trace that it did not make.
  let start = hops.length ? (before ? traceLength(before) : 0) : traceLength(rest);
  for (const hop of hops) {
    const end = endOfOwnEntries(hop, snapshot);
    visits.push({ move, node: snapshot ? nodeOf(snapshot) : hop.taken.source, snapshot, hop, start, end });
    [snapshot, start] = [hop.after, end];
  }
  return [...visits, { move, node: nodeOf(rest), snapshot: rest, start, end: traceLength(rest) }];
}

/** A state and those that hold it, innermost first. */
export const withAncestors = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...(node.parent ? withAncestors(node.parent) : []),
];

/** The chart's ids for the states and transitions of these visits. */
export function idsIn(visits: readonly Visit[]): Set<string> {
  return new Set(
    visits.flatMap(({ node, hop }) => [
      ...withAncestors(node).map(({ key }) => key),
      ...(hop ? [transitionId(hop.taken)] : []),
    ]),
  );
}
