import { effectOf } from '../board/card-effects.js';
import { TRACKS } from '../board/tracks.js';
import type { CoupContext } from '../state/context.js';

export const trailIsAtZero = ({ board }: CoupContext): boolean => board.trail === 0;
export const trailIsAtFour = ({ board }: CoupContext): boolean => board.trail === TRACKS.trail.max;
export const cardHoldsTrail = ({ board }: CoupContext): boolean => !!effectOf(board, 'trailNeverDrops');
