import { factionName, FACTIONS, type Faction } from '../../board/factions.js';
import { playerName, sayPlayer, type Player } from '../../board/players.js';
import type { GameResult } from '../../board/scores.js';
import { listed } from '../../board/phrases.js';
import type { Outlook, Prospects } from '../final-round/outlook.js';
import type { Standing } from '../final-round/standing.js';

/** Whether a player wins whatever the others do, only with their help, or on no line of play. */
export type Verdict = 'forced' | 'possible' | 'outOfReach';

/** The verdict on one faction of an `outlook`. */
export function verdictOf({ guaranteed, best }: Prospects): Verdict {
  if (guaranteed.wins) return 'forced';
  return best.wins ? 'possible' : 'outOfReach';
}

const byHowMuch = ({ lead }: Standing): string => (lead ? `by ${Math.abs(lead)}` : 'on a tie');

/** A standing as a phrase: `a win by 3`, `a loss on a tie`. */
export const describeStanding = (standing: Standing): string =>
  `a ${standing.wins ? 'win' : 'loss'} ${byHowMuch(standing)}`;

/** A faction's verdict and both of its standings, such as `US has a forced win by 3. At best: a win by 9.` */
export function describeVerdict(faction: Faction, prospects: Prospects): string {
  const { guaranteed, best } = prospects;
  const name = factionName(faction);
  const atBest = `At best: ${describeStanding(best)}.`;
  const sure = `At worst, if it plays well: ${describeStanding(guaranteed)}.`;
  return {
    forced: `${name} has a forced win ${byHowMuch(guaranteed)}. ${atBest}`,
    possible: `${name} can win only with help. ${atBest} ${sure}`,
    outOfReach: `${name} cannot win. ${atBest} ${sure}`,
  }[verdictOf(prospects)];
}

/** The four verdicts, a forced win first. */
export function verdictLines({ factions }: Outlook): string[] {
  const rank = (faction: Faction): number =>
    ['forced', 'possible', 'outOfReach'].indexOf(verdictOf(factions[faction]));
  return FACTIONS.toSorted((a, b) => rank(a) - rank(b)).map((faction) =>
    describeVerdict(faction, factions[faction]),
  );
}

export const sayWinners = ({ winners }: GameResult): string => listed(winners.map(factionName));

/** With partners it has the margins too, as those are not the ones that the scores show. */
export const sayRanking = (players: readonly Player[]): string =>
  `Ranking: ${players.map(players.length < FACTIONS.length ? sayPlayer : playerName).join(', ')}`;

/** The end of a game in which every seat follows `suggest`. */
export const sayPlayedOut = (result: GameResult, players: readonly Player[]): string =>
  `If every seat follows the advice, ${sayWinners(result)} ${result.winners.length > 1 ? 'win' : 'wins'}. ${sayRanking(players)}.`;

/** What a line that keeps this standing is for. */
export const sayStake = (faction: Faction, sure: Standing): string =>
  sure.wins
    ? `This keeps a forced win ${byHowMuch(sure)}.`
    : `${factionName(faction)} cannot force a win, and this risks no worse than ${describeStanding(sure)}.`;
