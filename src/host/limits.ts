import { counted } from '../board/words.js';
import type { Limits } from './view.js';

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
    cost !== undefined && `${counted(cost, 'Resources')} a step`,
    spacesLeft !== undefined && `${counted(spacesLeft, 'spaces')} left`,
    markersLeft !== undefined && `${counted(markersLeft, 'markers')} left`,
    troopsToPlace !== undefined && `${counted(troopsToPlace, 'Troops')} to place`,
    movesLeft !== undefined &&
      `${counted(movesLeft.troops, 'Troops')} and ${counted(movesLeft.bases, 'Bases')} left to move`,
    budget !== undefined && `${budget} Population left to shift`,
  ].filter((phrase) => phrase !== false);
}
