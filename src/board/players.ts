import type { Board } from './board.js';
import { factionName, type Faction } from './factions.js';
import { listed, signed } from './phrases.js';
import { marginsOf, playerMargins, playerOf, type GameResult, type Scores } from './scores.js';

/** The faction, or the pair of partners, that one player runs [1.5]. */
export interface Player {
  factions: Faction[];
  margin: number;
  /** The faction whose own margin that is. */
  marginOf: Faction;
}

/** The players in the order of these factions. A pair stands where the first of its two does. */
export function playersIn(
  order: readonly Faction[],
  board: Board,
  reason: GameResult['reason'],
  scores: Scores,
): Player[] {
  const [own, shared] = [marginsOf(scores), playerMargins(board, reason, scores)];
  return order
    .filter((faction) => order.find((one) => playerOf(board, faction).includes(one)) === faction)
    .map((first) => {
      const [factions, margin] = [[...playerOf(board, first)], shared[first]];
      return { factions, margin, marginOf: factions.find((one) => own[one] === margin) as Faction };
    });
}

export const playerName = ({ factions }: Player): string => listed(factions.map(factionName));

/** `ARVN -3`, or `NVA and VC +2 (VC’s margin)`. */
export const sayPlayer = (player: Player): string =>
  `${playerName(player)} ${signed(player.margin)}${player.factions.length > 1 ? ` (${factionName(player.marginOf)}’s margin)` : ''}`;
