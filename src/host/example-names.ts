import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { metaAt } from '../machines/plumbing/states.js';
import { transitionId } from './transitions.js';

// These names are in links that readers have passed on.

export const BORROWED = 'borrowed.';

const isBorrowed = ({ parent }: AnyStateNode): boolean =>
  !!parent && (!!metaAt(parent).sameAs || isBorrowed(parent));

/** A transition's id, set apart from its twin in the Coup Round if it is in a borrowed phase. */
export const transitionName = (transition: AnyTransitionDefinition): string =>
  `${isBorrowed(transition.source) ? BORROWED : ''}${transitionId(transition)}`;

export const refusalName = (transition: AnyTransitionDefinition, guard: string): string =>
  `${transitionName(transition)}/${guard}`;
