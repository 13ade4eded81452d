import { markersLeft } from '../board/census.js';
import { controlOf } from '../board/control.js';
import { locsDue } from '../board/sabotage.js';
import { LAOS_AND_CAMBODIA, placeName } from '../board/spaces.js';
import { listed } from '../board/words.js';
import type { CoupContext } from '../state/context.js';
import type { EventOf } from '../state/events.js';
import type { Condition } from './condition.js';

export const noLoCIsDue = ({ board }: CoupContext): boolean => locsDue(board).length === 0;
export const markersAreGone = ({ board }: CoupContext): boolean => markersLeft(board) === 0;
export const markersSuffice = ({ board }: CoupContext): boolean =>
  markersLeft(board) >= locsDue(board).length;

export function coinControlsLaosOrCambodia({ board }: CoupContext): boolean {
  return LAOS_AND_CAMBODIA.some((id) => controlOf(board.spaces[id]) === 'coin');
}

export const isDueForSabotage: Condition<EventOf<'coupSabotage'>> = {
  code: 'notDueForSabotage',
  holds: ({ board }, { targetSpace }) => locsDue(board).includes(targetSpace),
  why: ({ board }, { targetSpace }) =>
    `${placeName(targetSpace)} ${board.spaces[targetSpace].sabotage ? 'is already sabotaged' : 'is not due for Sabotage'}. ` +
    'A LoC is due where Guerrillas outnumber COIN pieces, or next to a City without COIN Control: ' +
    `${listed(locsDue(board).map(placeName))}.`,
};
