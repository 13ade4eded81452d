import type { AnyStateNode } from 'xstate';
import { metaAt } from '../machines/plumbing/states.js';
import { PHASES } from '../trace/phases.js';
import { withAncestors } from './visits.js';

// The live chart opens one part at a time: a state that holds others.

export function titleOf(node: AnyStateNode): string {
  const { phase, title = node.key, sameAs } = metaAt(node);
  return `${phase ? PHASES[phase] : title}${sameAs ? ', borrowed' : ''}`;
}

/** What happens in a part, without the "Support Phase:" that would repeat its title. */
export const summaryOf = (node: AnyStateNode): string =>
  metaAt(node).text.replace(/^\w+ Phase: (.)/, (_, first: string) => first.toUpperCase());

/** The part that a state is, or else the one that holds it. */
export const partOf = (node: AnyStateNode): AnyStateNode =>
  node.type === 'compound' ? node : (node.parent as AnyStateNode);

export const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

/** The state that a key means within a part. Borrowed parts repeat keys, so the nearest is meant. */
export const nodeNear = (part: AnyStateNode, key: string): AnyStateNode | undefined =>
  withAncestors(part).find(({ states }) => key in states)?.states[key];
