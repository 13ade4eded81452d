import type { Board, SpaceState } from './board.js';
import { available } from './counts.js';
import { controlOf } from './control.js';
import { byFaction, pairOf, PAIRS, type Faction } from './factions.js';
import { leaning } from './levels.js';
import { nvaBases, vcBases } from './pieces.js';
import { CITIES_AND_PROVINCES, SPACES, type SpaceId } from './spaces.js';

/** One number for each faction. */
export type Scores = Record<Faction, number>;

/** How the game ended. */
export interface GameResult {
  reason: 'victoryCheck' | 'finalCoup';
  /** All four factions, winner first. */
  ranking: Faction[];
  /** The winning player's factions: two if that player runs a pair. */
  winners: Faction[];
}

/** The score that each faction must pass [7.2]. */
export const THRESHOLDS: Readonly<Scores> = { us: 50, arvn: 50, nva: 18, vc: 35 };

export const TIE_ORDER: readonly Faction[] = ['vc', 'arvn', 'nva', 'us'];

/** Adds what one City or Province gives each faction. */
function addSpaceScores(scores: Scores, space: SpaceState, id: SpaceId): Scores {
  const { population } = SPACES[id];
  const support = leaning(space.supportOpposition) * population;
  const control = controlOf(space);
  scores.us += Math.max(support, 0);
  scores.arvn += control === 'coin' ? population : 0;
  scores.nva += (control === 'nva' ? population : 0) + nvaBases(space);
  scores.vc += Math.max(-support, 0) + vcBases(space);
  return scores;
}

export const spaceScores = (space: SpaceState, id: SpaceId): Scores =>
  addSpaceScores({ us: 0, arvn: 0, nva: 0, vc: 0 }, space, id);

export function scoresOf(board: Board): Scores {
  const us = available(board, 'US Troops') + available(board, 'US Bases');
  const scores = { us, arvn: board.patronage, nva: 0, vc: 0 };
  for (const id of CITIES_AND_PROVINCES) addSpaceScores(scores, board.spaces[id], id);
  return scores;
}

export const marginsOf = (scores: Scores): Scores =>
  byFaction((faction) => scores[faction] - THRESHOLDS[faction]);

/** The factions run by the same player as this one. */
export function playerOf(board: Board, faction: Faction): readonly Faction[] {
  const pair = pairOf(faction);
  return board.ruleSet.partners.includes(pair) ? PAIRS[pair] : [faction];
}

/** Partners share the lower margin, except that the insurgents use the higher in a Victory Phase [1.5]. */
export function playerMargins(board: Board, reason: GameResult['reason'], scores = scoresOf(board)): Scores {
  const margins = marginsOf(scores);
  return byFaction((faction) => {
    const pick = pairOf(faction) === 'insurgent' && reason === 'victoryCheck' ? Math.max : Math.min;
    return pick(...playerOf(board, faction).map((own) => margins[own]));
  });
}

/** The factions that end the game in a Victory Phase [6.1]. */
export function earlyVictors(board: Board, scores = scoresOf(board)): Faction[] {
  const margins = playerMargins(board, 'victoryCheck', scores);
  return board.ruleSet.earlyVictory.filter((faction) => margins[faction] > 0);
}

export function resultOf(board: Board, reason: GameResult['reason'], scores = scoresOf(board)): GameResult {
  const margins = playerMargins(board, reason, scores);
  const victors = reason === 'victoryCheck' ? earlyVictors(board, scores) : [];
  const nonPlayer = (faction: Faction): number => Number(board.ruleSet.nonPlayers.includes(faction));
  // A Non-player that ended the game is ahead of a player that did, whatever their margins [7.1].
  const ended = (faction: Faction): number => (victors.includes(faction) ? 1 + nonPlayer(faction) : 0);
  // The sort is stable, so ties keep their order.
  const ranking = TIE_ORDER.toSorted(
    (a, b) => ended(b) - ended(a) || margins[b] - margins[a] || nonPlayer(b) - nonPlayer(a),
  );
  return { reason, ranking, winners: [...playerOf(board, ranking[0] as Faction)] };
}
