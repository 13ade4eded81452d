import { effectOf } from '../board/card-effects.js';
import { TRACKS } from '../board/tracks.js';
import type { Guard } from './guard.js';

export const trailIsAtZero: Guard = {
  about: 'The Trail is at 0.',
  holds: ({ board }) => board.trail === 0,
};

export const trailIsAtFour: Guard = {
  about: 'The Trail is at 4.',
  holds: ({ board }) => board.trail === TRACKS.trail.max,
};

export const cardHoldsTrail: Guard = {
  about: 'A card, such as Oriskany, keeps the Trail from dropping.',
  holds: ({ board }) => !!effectOf(board, 'trailNeverDrops'),
};
