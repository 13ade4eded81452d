import { factionName, type Faction } from '../board/factions.js';
import { earlyVictors, playerMargins, playerOf, TIE_ORDER } from '../board/scores.js';
import { signed } from '../board/phrases.js';
import type { GameSnapshot } from '../machines/index.js';
import { contextOf } from './step.js';

/** A sentence for each place in the final ranking that the margins alone do not explain [7.1]. */
export function explainTies(snapshot: GameSnapshot): string[] {
  const { board, result } = contextOf(snapshot);
  if (!result) return [];
  const margins = playerMargins(board, result.reason);
  const victors = result.reason === 'victoryCheck' ? earlyVictors(board) : [];
  const isNonPlayer = (faction: Faction): boolean => board.ruleSet.nonPlayers.includes(faction);

  function reasonFor(above: Faction, below: Faction): string {
    if (victors.includes(above) && !victors.includes(below))
      return `${factionName(below)} may not win in a Victory Phase`;
    if (margins[above] < margins[below]) return 'a Non-player that passes the check beats every player';
    const tie = `both are at ${signed(margins[above])}, and`;
    if (isNonPlayer(above) && !isNonPlayer(below)) return `${tie} a Non-player wins a tie`;
    return `${tie} ties go in the order ${TIE_ORDER.map(factionName).join(', ')}`;
  }

  return result.ranking.flatMap((above, index) => {
    const below = result.ranking[index + 1];
    if (!below || margins[above] > margins[below] || playerOf(board, above).includes(below)) return [];
    return `${factionName(above)} is ahead of ${factionName(below)}: ${reasonFor(above, below)}.`;
  });
}
