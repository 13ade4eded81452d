import type { Board } from './board.js';
import { controlOf } from './control.js';
import { coinPieces, guerrillas } from './pieces.js';
import { LOCS, SPACES, type SpaceId } from './spaces.js';

/** What exposes a LoC to Sabotage: its Guerrillas, or an adjacent City without COIN Control [6.2.1]. */
export function sabotageCause(board: Board, loc: SpaceId): 'guerrillas' | SpaceId | undefined {
  const space = board.spaces[loc];
  if (guerrillas(space) > coinPieces(space)) return 'guerrillas';
  return SPACES[loc].cities.find((city) => controlOf(board.spaces[city]) !== 'coin');
}

export function locsDue(board: Board): SpaceId[] {
  return LOCS.filter((loc) => !board.spaces[loc].sabotage && sabotageCause(board, loc));
}
