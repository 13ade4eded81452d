import type { AnyStateNode } from 'xstate';
import { metaAt } from '../machines/states.js';
import { childrenOf, partOf } from './parts.js';
import type { Scene } from './scene.js';

/** A line between two stops. A card has taken it once it has passed all the states in `by`. */
export interface Link {
  kind: 'onward' | 'aside' | 'back' | 'ending';
  from: AnyStateNode;
  to: AnyStateNode;
  by: string[];
}

/** The whole flow: its stops from top to bottom, and the lines between them. */
export interface Flow {
  stops: AnyStateNode[];
  links: Link[];
}

const endingOf = (stop: AnyStateNode): AnyStateNode | undefined =>
  childrenOf(stop).find(({ output }) => output === 'gameOver');

export function flowOf(root: AnyStateNode): Flow {
  const { borrowedPhase, coupCard, gameOver } = root.states as Record<
    'coupCard' | 'gameOver',
    AnyStateNode
  > & {
    borrowedPhase?: AnyStateNode;
  };
  const phases = childrenOf(coupCard.states.coupRound as AnyStateNode).filter((node) => metaAt(node).phase);
  const chain = [root, coupCard, ...phases];
  const link = (kind: Link['kind'], from: AnyStateNode, to: AnyStateNode, ...by: string[]): Link => ({
    kind,
    from,
    to,
    by,
  });
  const endings = phases.flatMap((phase) => endingOf(phase) ?? []);
  return {
    stops: [root, ...(borrowedPhase ? [borrowedPhase] : []), coupCard, ...phases, gameOver],
    links: [
      ...(borrowedPhase ? [link('aside', root, borrowedPhase, borrowedPhase.key)] : []),
      ...chain.slice(1).map((to, index) => link('onward', chain[index] as AnyStateNode, to, to.key)),
      link('back', coupCard, root, 'noRound', 'cardDone'),
      link('back', phases.at(-1) as AnyStateNode, root, 'roundDone'),
      link('ending', coupCard, gameOver, 'noRound', 'cardEndsGame'),
      ...endings.map((ending) => link('ending', ending.parent as AnyStateNode, gameOver, ending.key)),
    ],
  };
}

/** The part that a stop stands for on this card: the borrowed phase, if the card has played it. */
export const playedAt = (stop: AnyStateNode, { way }: Scene): AnyStateNode =>
  way.map(({ node }) => partOf(node)).find((part) => metaAt(part).sameAs === stop.key) ?? stop;

export const hasPassed = (stop: AnyStateNode, scene: Scene): boolean =>
  scene.passed.has(playedAt(stop, scene).key);

export const hasTaken = ({ by }: Link, { passed }: Scene): boolean => by.every((id) => passed.has(id));
