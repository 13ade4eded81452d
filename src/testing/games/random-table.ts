import { toBoard, toPosition, type Board } from '../../board/board.js';
import { EFFECT_CARDS } from '../../board/card-effects.js';
import { COUP_CARDS, KY } from '../../board/cards.js';
import { movePieces, setInSpace, withChanges, type Change } from '../../board/changes.js';
import { countAt, markersLeft } from '../../board/counts.js';
import { FACTIONS } from '../../board/factions.js';
import { LEVELS } from '../../board/levels.js';
import { BOX_PIECES, PIECE_IDS, type Piece } from '../../board/pieces.js';
import type { Position } from '../../board/position.js';
import { ruleSetOf, type Rules } from '../../board/rule-sets.js';
import {
  CITIES,
  CITIES_AND_PROVINCES,
  isLoC,
  LAOS_AND_CAMBODIA,
  LOCS,
  SPACE_IDS,
  type Place,
} from '../../board/spaces.js';
import type { Track } from '../../board/tracks.js';
import { boardIssues } from '../../board/validate.js';
import { lossesToRotate } from './scenes/figures.js';
import { BASES, bothSides, FAILED_ATTEMPT, isBase, PROVINCES } from './scenes/table.js';

/** Seeded chance. */
export interface Dice {
  /** From `least`, which is 0 by default, to `most`. */
  roll: (most: number, least?: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
}

const COUPS = Object.keys(COUP_CARDS).map(Number);

function cardsOf(
  { roll, pick }: Dice,
  rules: Rules,
): Omit<Position, Track | 'casualties' | 'outOfPlay' | 'spaces'> {
  // Only a Failed Attempt leaves the old leader on top, flipped or not.
  const played = pick([...COUPS, FAILED_ATTEMPT]);
  const others = COUPS.filter((card) => card !== played);
  const leaders = [...new Set([pick([KY, pick(others)]), pick(others)])]
    .filter((card) => card !== played)
    .slice(0, roll(3));
  const held = EFFECT_CARDS.filter(({ kind }) => kind !== 'leaderFlipped' && roll(2) === 0);
  const inPlay = (list: 'momentum' | 'capabilities'): Position['momentum'] =>
    held
      .filter(({ kind }) => kind === list)
      .map(({ card, side }) =>
        roll(4) ? { card, side } : (pick(bothSides(card))[1][list]?.[0] as Position['momentum'][0]),
      );
  const most = ruleSetOf(rules).coupPlan.maxConsecutiveRounds;
  return {
    rules,
    leaders,
    momentum: inPlay('momentum'),
    capabilities: inPlay('capabilities'),
    cards: {
      played,
      upcoming: [],
      coupsLeft: pick([1, 2, 3, 4]),
      consecutiveCoupRounds: roll(19) ? roll(most - 1) : most,
    },
    leaderFlipped: leaders.length > 0 && roll(1) === 0,
    ineligible: FACTIONS.filter(() => roll(1)),
  };
}

/** A legal table with most of the map in use. Whatever would make it illegal is simply not placed. */
export function randomTable(dice: Dice, rules: Rules): Position {
  const { roll, pick } = dice;
  const { pacificationCost, kyCost, agitationCost, committedTroops } = ruleSetOf(rules);
  const twoSteps = 2 * Math.max(pacificationCost, kyCost, agitationCost);
  const resources = (): number => pick([roll(3), roll(twoSteps), roll(40), roll(75, 66)]);
  const isPoor = roll(1);
  let board: Board = toBoard({
    ...cardsOf(dice, rules),
    aid: isPoor ? roll(2) : resources(),
    arvnResources: isPoor ? roll(twoSteps) : resources(),
    nvaResources: resources(),
    vcResources: resources(),
    patronage: roll(30),
    totalEcon: roll(15),
    trail: roll(4),
  });
  function change(changes: Change[]): void {
    const next = withChanges(board, changes);
    if (boardIssues(next).length === 0) board = next;
  }
  const place = (to: Place, piece: Piece, count: number): void =>
    change(
      movePieces(board, { [piece]: Math.min(count, countAt(board, 'available', piece)) }, 'available', to),
    );
  const some = <Item>(items: readonly Item[], most: number): Item[] =>
    Array.from({ length: roll(most, most >> 1) }, () => pick(items));

  place('outOfPlay', 'usTroops', roll(15));
  for (const box of ['casualties', 'outOfPlay'] as const)
    for (const piece of BOX_PIECES[box])
      if (roll(2) === 0)
        place(
          box,
          piece,
          piece === 'usTroops' ? pick([1, 2, 3, 4, roll(lossesToRotate(committedTroops + 1))]) : roll(2),
        );
  for (const id of [...CITIES.filter(() => roll(9)), ...some(PROVINCES, 4)])
    for (const cube of ['arvnPolice', 'arvnTroops', 'usTroops'] as const)
      place(id, cube, pick([0, 1, 1, 2, 3]) || Number(cube === 'arvnPolice'));
  for (const id of some(PROVINCES, 10))
    place(id, pick(['vcUndergroundGuerrillas', 'vcActiveGuerrillas']), roll(3, 1));
  for (const id of some(CITIES_AND_PROVINCES, 12)) for (const base of some(BASES, 2)) place(id, base, 1);
  for (const id of [...some(SPACE_IDS, 24), ...some(LAOS_AND_CAMBODIA, 3)])
    place(id, pick(PIECE_IDS.filter((piece) => !isBase(piece))), roll(3, 1));
  place(pick(CITIES_AND_PROVINCES), 'nvaTroops', roll(12));
  for (const id of [...CITIES, ...PROVINCES])
    change([setInSpace(board, id, 'supportOpposition', pick(LEVELS))]);
  for (const spare = pick([0, 1, 2, 6, 9, 12, 14]); markersLeft(board) > spare;) {
    const id = pick([...CITIES, ...PROVINCES, pick(LOCS), pick(LOCS), 'phuoc-long' as const]);
    change([
      isLoC(id)
        ? setInSpace(board, id, 'sabotage', true)
        : setInSpace(board, id, 'terror', board.spaces[id].terror + 1),
    ]);
  }
  return toPosition(board);
}
