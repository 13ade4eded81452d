import { earlyVictors } from '../board/scores.js';
import type { CoupContext } from '../state/context.js';

export const aFactionHasWon = ({ board }: CoupContext): boolean => earlyVictors(board).length > 0;
