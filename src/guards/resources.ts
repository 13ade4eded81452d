import { markersLeft } from '../board/counts.js';
import { coinAbroad } from '../board/control.js';
import { locsDue } from '../board/sabotage.js';
import { placeName } from '../board/spaces.js';
import { listed } from '../board/phrases.js';
import type { EventOf } from '../state/events.js';
import type { Condition, Guard } from './guard.js';

export const noLoCIsDue: Guard = {
  about: 'No LoC is due for Sabotage.',
  holds: ({ board }) => locsDue(board).length === 0,
};

export const markersAreGone: Guard = {
  about: 'All 15 Terror and Sabotage markers are on the map.',
  limits: ({ board }) => ({ markersLeft: markersLeft(board) }),
  holds: ({ board }) => markersLeft(board) === 0,
};

export const markersSuffice: Guard = {
  about: 'There is a marker for every LoC that is due.',
  holds: ({ board }) => markersLeft(board) >= locsDue(board).length,
};

export const coinControlsLaosOrCambodia: Guard = {
  about: 'A space in Laos or Cambodia has COIN Control.',
  holds: ({ board }) => coinAbroad(board).length > 0,
};

export const isDueForSabotage: Condition<EventOf<'coupSabotage'>> = {
  about:
    'The LoC is unsabotaged, and Guerrillas outnumber COIN on it or a City next to it lacks COIN Control.',
  code: 'notDueForSabotage',
  holds: ({ board }, { targetSpace }) => locsDue(board).includes(targetSpace),
  why: ({ board }, { targetSpace }) =>
    `${placeName(targetSpace)} ${board.spaces[targetSpace].sabotage ? 'is already sabotaged' : 'is not due for Sabotage'}. ` +
    'A LoC is due where Guerrillas outnumber COIN pieces, or next to a City without COIN Control: ' +
    `${listed(locsDue(board).map(placeName))}.`,
};
