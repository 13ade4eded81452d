import type { AnyStateNode } from 'xstate';
import { arrowsFrom, branchNameOf, entered } from '../host/transitions.js';
import { metaAt } from '../machines/plumbing/states.js';
import { childrenOf, partOf } from './parts.js';
import type { Display } from './display.js';
import { withAncestors } from './visits.js';

// The overview shows the chart as one column of stops: the root, its parts, the states of the round, and the game's end.
// The lines between them are found by following the chart's arrows, so a state that nothing leads to is left out.

/** A line between two stops. A card has taken it once it has passed all the states of one list in `by`. */
export interface Link {
  /** A stop `aside` is visited from one other, and leads only back there. */
  kind: 'onward' | 'aside' | 'back' | 'ending';
  from: AnyStateNode;
  to: AnyStateNode;
  /** The name of the branch that starts it, if that has one. */
  name?: string;
  by: string[][];
}

type Crossing = Omit<Link, 'kind'>;

/** The whole flow: its stops from top to bottom, and the lines between them. */
export interface Flow {
  stops: AnyStateNode[];
  links: Link[];
}

/** Whether this is one of the states that a Coup Round passes in turn. */
export const isInRound = ({ parent }: AnyStateNode): boolean => !!parent && !!metaAt(parent).isRound;

function isStop(node: AnyStateNode): boolean {
  if (!node.parent) return true;
  if (node.parent.parent) return isInRound(node) && node.type !== 'final';
  return node.type === 'compound' || node.output === 'gameOver';
}

const stopOf = (node: AnyStateNode): AnyStateNode => withAncestors(node).find(isStop) as AnyStateNode;

/** Each run of states that can follow an arrow to this one. It goes on past a state that only ends the one that holds it. */
function arrivalsAt(target: AnyStateNode): AnyStateNode[][] {
  const state = entered(target);
  if (state.type !== 'final' || !state.parent?.parent) return [[state]];
  return arrowsFrom(state).flatMap(({ target: next = [] }) =>
    next.flatMap(arrivalsAt).map((rest) => [state, ...rest]),
  );
}

/** Every change of stop that the chart draws. */
function crossingsIn(root: AnyStateNode): Crossing[] {
  const first = entered(root);
  const crossings: Crossing[] = [{ from: root, to: stopOf(first), by: [[first.key]] }];
  const states = new Set([first]);
  for (const state of states) {
    for (const arrow of state.type === 'final' ? [] : arrowsFrom(state)) {
      for (const run of arrow.target?.flatMap(arrivalsAt) ?? []) {
        const last = run.at(-1) as AnyStateNode;
        const [from, to] = [stopOf(state), stopOf(last)];
        // The root's own states may count for the card before or after.
        const by = [state, ...run].filter((node) => stopOf(node) !== root).map(({ key }) => key);
        const known = crossings.find((one) => one.from === from && one.to === to);
        if (known) known.by.push(by);
        else crossings.push({ from, to, name: branchNameOf(arrow).name, by: [by] });
        states.add(last);
      }
    }
  }
  return crossings.filter(({ from, to }) => from !== to);
}

/** The stops of the round in the order of play: one comes earlier if more of the round lies ahead of it. */
function roundInOrder(crossings: readonly Crossing[]): AnyStateNode[] {
  const within = crossings.filter(({ to }) => isInRound(to));
  function aheadOf(stop: AnyStateNode): number {
    const ahead = new Set([stop]);
    for (const one of ahead) within.forEach(({ from, to }) => from === one && ahead.add(to));
    return ahead.size;
  }
  return [...new Set(within.map(({ to }) => to))].sort((one, other) => aheadOf(other) - aheadOf(one));
}

export function flowOf(root: AnyStateNode): Flow {
  const crossings = crossingsIn(root);
  const round = roundInOrder(crossings);
  const parts = childrenOf(root).filter((part) => crossings.some(({ to }) => to === part));
  const stops = [
    root,
    ...parts.flatMap((part) => [part, ...round.filter((one) => withAncestors(one).includes(part))]),
  ];
  const isAside = (stop: AnyStateNode): boolean =>
    parts.includes(stop) && crossings.every(({ from, to }) => from !== stop || to === root);

  function kindOf({ from, to }: Crossing): Link['kind'] {
    if (to.type === 'final') return 'ending';
    if (isAside(to)) return 'aside';
    return stops.indexOf(to) < stops.indexOf(from) ? 'back' : 'onward';
  }

  // The line to a stop aside has an arrowhead at both ends, so the way back needs none of its own.
  const drawn = crossings.filter(({ from }) => !isAside(from));
  return { stops, links: drawn.map((one) => ({ ...one, kind: kindOf(one) })) };
}

/** The part that a stop stands for on this card: the borrowed phase, if the card has played it. */
export const playedAt = (stop: AnyStateNode, { way }: Display): AnyStateNode =>
  way.map(({ node }) => partOf(node)).find((part) => metaAt(part).sameAs === stop.key) ?? stop;

export const hasPassed = (stop: AnyStateNode, display: Display): boolean =>
  display.passed.has(playedAt(stop, display).key);

export const hasTaken = ({ by }: Link, { passed }: Display): boolean =>
  by.some((states) => states.every((id) => passed.has(id)));
