import { earlyVictors } from '../board/scores.js';
import type { Guard } from './guard.js';

export const aFactionHasWon: Guard = {
  about: 'A faction that may win early is past its threshold.',
  holds: ({ board }) => earlyVictors(board).length > 0,
};
