import type { Board } from '../../board/board.js';
import { FACTIONS, type Faction } from '../../board/factions.js';
import { playerMargins, playerOf, resultOf, type Scores } from '../../board/scores.js';

/** How a player ends the game. */
export interface Standing {
  /** The player's final margin less the best of any other player. */
  lead: number;
  /** At a lead of 0, the order of ties decides. */
  wins: boolean;
}

/** Above 0 if the first is the better standing, and 0 if they are the same. */
export const compareStandings = (a: Standing, b: Standing): number =>
  a.lead - b.lead || Number(a.wins) - Number(b.wins);

/** The standing of a faction's player if the final round ends with these scores, under the board's rule set. */
export function standingOf(board: Board, faction: Faction, scores: Scores): Standing {
  const margins = playerMargins(board, 'finalCoup', scores);
  const player = playerOf(board, faction);
  const rivals = FACTIONS.filter((other) => !player.includes(other));
  const lead = margins[faction] - Math.max(...rivals.map((rival) => margins[rival]));
  return { lead, wins: lead ? lead > 0 : resultOf(board, 'finalCoup', scores).winners.includes(faction) };
}
