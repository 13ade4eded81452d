import { counted } from '../board/phrases.js';
import type { GameSnapshot } from '../machines/index.js';
import type { Limits, OwnLimits } from '../state/limits.js';
import { wordsOf, type Words } from './implementations.js';
import { metaOf, nodeOf } from './step.js';
import { actionNamesOf, allTransitions, guardNamesOf } from './transitions.js';

function wordsAt(snapshot: GameSnapshot): Words[] {
  const { machine } = snapshot;
  return allTransitions(nodeOf(snapshot)).flatMap((transition) => [
    ...actionNamesOf(transition.actions).map((name) => wordsOf(machine, 'actions', name)),
    ...guardNamesOf(transition).map((name) => wordsOf(machine, 'guards', name)),
  ]);
}

/** What the step asks, with what its guards add to that now. */
export const questionOf = (snapshot: GameSnapshot): string =>
  [
    metaOf(snapshot).text,
    ...wordsAt(snapshot).flatMap(({ reminder }) => reminder?.(snapshot.context) || []),
  ].join(' ');

/** The limits that the step's own guards and actions set. Where two set the same one, the lower holds. */
export function limitsOf(snapshot: GameSnapshot): Limits {
  const { context } = snapshot;
  const words = wordsAt(snapshot);
  const merged: Record<string, unknown> = {};
  for (const [name, value] of words.flatMap(({ limits }) => Object.entries(limits?.(context) ?? {}))) {
    if (typeof value !== 'number' || value < ((merged[name] as number | undefined) ?? Infinity))
      merged[name] = value;
  }
  const { troopsLeft: troops, basesLeft: bases, ...limits }: OwnLimits = merged;
  return troops === undefined || bases === undefined ? limits : { ...limits, movesLeft: { troops, bases } };
}

/** A view's limits as short phrases, such as `3 Resources a step` and `4 spaces left`. */
export function describeLimits({
  cost,
  spacesLeft,
  markersLeft,
  troopsToPlace,
  movesLeft,
  budget,
}: Limits): string[] {
  return [
    cost !== undefined && (cost ? `${counted(cost, 'Resources')} a step` : 'Steps are free'),
    spacesLeft !== undefined && `${counted(spacesLeft, 'spaces')} left`,
    markersLeft !== undefined && `${counted(markersLeft, 'markers')} left`,
    troopsToPlace !== undefined && `${counted(troopsToPlace, 'Troops')} to place`,
    movesLeft !== undefined &&
      `${counted(movesLeft.troops, 'Troops')} and ${counted(movesLeft.bases, 'Bases')} left to move`,
    budget !== undefined && `${budget} Population left to shift`,
  ].filter((phrase) => phrase !== false);
}
