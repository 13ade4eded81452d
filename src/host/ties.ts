import { factionName, type Faction } from '../board/factions.js';
import { playerName, playersIn, type Player } from '../board/players.js';
import { earlyVictors, playerMargins, scoresOf, TIE_ORDER } from '../board/scores.js';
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

  const players = playersIn(result.ranking, board, result.reason, scoresOf(board));
  const firstOf = ({ factions }: Player): Faction =>
    result.ranking.find((one) => factions.includes(one)) as Faction;
  return players.flatMap((above, index) => {
    const below = players[index + 1];
    if (!below || above.margin > below.margin) return [];
    const verb = above.factions.length > 1 ? 'are' : 'is';
    return `${playerName(above)} ${verb} ahead of ${playerName(below)}: ${reasonFor(firstOf(above), firstOf(below))}.`;
  });
}
