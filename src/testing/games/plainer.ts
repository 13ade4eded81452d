import { toBoard, toPosition, type Board, type SpaceState } from '../../board/board.js';
import { cardName, isFailedAttempt, KY } from '../../board/cards.js';
import { controlOf } from '../../board/control.js';
import { coinPieces, countsOf, insurgentPieces } from '../../board/pieces.js';
import type { Position } from '../../board/position.js';
import { LAOS_AND_CAMBODIA, LOCS, SPACE_IDS, type SpaceId } from '../../board/spaces.js';
import type { CoupSnapshot } from '../../machines/index.js';
import type { EventType } from '../../state/events.js';
import { sayInPlay } from '../../trace/figures.js';
import { itemsOf } from '../../trace/log.js';
import { placesIn } from './scenes/scene.js';
import { CITIES, KHANH, THIEU, YOUNG_TURKS } from './scenes/table.js';
import type { Path } from './walks/paths.js';

// The circumstances that hold in any game, and how to take each out of it, to see whether a fault needs it.

/** A circumstance that holds in a game. */
export interface Need {
  words: string;
  /** Where the words differ from game to game. */
  name?: string;
  isCard?: true;
  /** That of a branch, which is no circumstance of its own rule or an earlier one. */
  rule?: string;
  /** That of a move, which is no circumstance of another like it. */
  type?: EventType;
  without: (game: Path) => Path;
}

const onTable =
  (change: (position: Position) => Partial<Position>) =>
  (game: Path): Path => ({ ...game, position: { ...game.position, ...change(game.position) } });

function inSpaces(
  position: Position,
  ids: readonly SpaceId[],
  change: (space: SpaceState) => Partial<SpaceState>,
): Position {
  const board = toBoard(position);
  const changed = ids.map((id) => [id, { ...board.spaces[id], ...change(board.spaces[id]) }]);
  return toPosition({
    ...board,
    spaces: { ...board.spaces, ...Object.fromEntries(changed) } as Board['spaces'],
  });
}

/** A leader with no effect takes this card's place. */
const withoutLeader = (card: number): Need['without'] =>
  onTable(({ cards, leaders }) => {
    const used = [cards.played, ...cards.upcoming, ...leaders];
    const spare = [THIEU, KHANH, YOUNG_TURKS].find((one) => !used.includes(one)) ?? card;
    const swap = (one: number): number => (one === card ? spare : one);
    return {
      cards: { ...cards, played: cards.played && swap(cards.played), upcoming: cards.upcoming.map(swap) },
      leaders: leaders.map(swap),
    };
  });

const withKyPlayed = onTable(({ cards, leaders }) => ({
  cards: { ...cards, played: KY },
  leaders: leaders.slice(1),
}));

const NO_GUERRILLAS = {
  nvaUndergroundGuerrillas: 0,
  nvaActiveGuerrillas: 0,
  vcUndergroundGuerrillas: 0,
  vcActiveGuerrillas: 0,
};

export const withoutSabotage = onTable((position) =>
  inSpaces(
    inSpaces(position, LOCS, () => NO_GUERRILLAS),
    CITIES,
    (city) => (controlOf(city) === 'coin' ? {} : { arvnPolice: insurgentPieces(city) + 1 }),
  ),
);

export function withMarkersToSpare(game: Path): Path {
  const played = game.events.flatMap(placesIn);
  const others = SPACE_IDS.filter((id) => !played.includes(id));
  return { ...game, position: inSpaces(game.position, others, () => ({ terror: 0, sabotage: false })) };
}

const MOVES: Partial<Record<EventType, string>> = {
  coupPacifyUS: 'US has pacified',
  coupPacifyARVN: 'ARVN has pacified',
  coupAgitateVC: 'VC has agitated',
  coupRedeployARVNTroops: 'ARVN Troops have redeployed',
  coupRedeployARVNPolice: 'Police have redeployed',
  coupRedeployNVATroops: 'NVA Troops have redeployed',
  coupCommitTroops: 'US has moved Troops',
  coupCommitBase: 'US has moved a Base',
  coupWithdrawalShift: 'VC has shifted a space in Withdrawal',
};

/** The circumstances of a game, up to this snapshot. */
export function circumstancesAt({ context: { start, board, log, events } }: CoupSnapshot): Need[] {
  const entries = itemsOf(log).map(({ details }) => details);
  const types = itemsOf(events).map(({ type }) => type);
  const [played, leader] = [start.cards.played ?? 0, board.leaders[0] ?? THIEU];
  const all: (Need | false)[] = [
    ...(['momentum', 'capabilities'] as const).flatMap((list) =>
      start[list].map((held): Need => ({
        words: sayInPlay(held),
        isCard: true,
        without: onTable((position) => ({ [list]: position[list].filter(({ card }) => card !== held.card) })),
      })),
    ),
    start.leaderFlipped && {
      words: 'a flipped leader',
      isCard: true,
      without: onTable(() => ({ leaderFlipped: false })),
    },
    [KY, KHANH, YOUNG_TURKS].includes(leader) && {
      words: cardName(leader),
      isCard: true,
      without: withoutLeader(leader),
    },
    isFailedAttempt(played) && {
      words: 'on a Failed Attempt',
      rule: '2.4',
      without: start.leaders[0] === KY ? withKyPlayed : withoutLeader(played),
    },
    start.cards.coupsLeft === 1 && {
      name: 'final',
      words: entries.some(({ type }) => type === 'coupHandoff')
        ? 'in the final round'
        : 'with one Coup card left',
      without: onTable(({ cards }) => ({ cards: { ...cards, coupsLeft: 2 } })),
    },
    types.includes('coupSabotage') && {
      words: 'when markers were short',
      rule: '6.2.1',
      without: withMarkersToSpare,
    },
    entries.some(({ type }) => type === 'sabotage') && {
      words: 'after Sabotage',
      rule: '6.2.1',
      without: withoutSabotage,
    },
    start.trail % 4 === 0 && {
      words: `with the Trail at ${start.trail}`,
      rule: '6.2.2',
      without: onTable(() => ({ trail: 2 })),
    },
    start.trail > 0 &&
      LAOS_AND_CAMBODIA.some((id) => controlOf(start.spaces[id]) === 'coin') && {
        words: `after the Trail was ${entries.some((one) => one.type === 'trailChanged') ? 'lowered' : 'held'}`,
        rule: '6.2.2',
        without: onTable((position) =>
          inSpaces(position, LAOS_AND_CAMBODIA, (space) =>
            controlOf(space) === 'coin' ? { vcActiveGuerrillas: coinPieces(space) } : {},
          ),
        ),
      },
    Object.keys(countsOf(start.casualties)).length > 0 && {
      words: 'with Casualties',
      rule: '6.2.5',
      without: onTable(() => ({ casualties: {} })),
    },
    ...[...new Set(types)].map(
      (type) =>
        type in MOVES && {
          type,
          words: `after ${MOVES[type]}`,
          without: (game: Path) => ({ ...game, events: game.events.filter((event) => event.type !== type) }),
        },
    ),
  ];
  return all.filter((need) => !!need);
}
