import { refiled } from './card-lists.js';
import type { Level } from './levels.js';
import { countsOf, PIECE_IDS, type Piece, type PieceCounts, type Pieces } from './pieces.js';
import type { BoardUpdate, Cards, Position, PositionInput, SpacePosition } from './position.js';
import { ruleSetOf, withPreset, type RuleSet } from './rule-sets.js';
import { isSpace, SPACE_IDS, type SpaceId } from './spaces.js';
import { copy, withDefaults, shallowCopy } from './values.js';

export interface SpaceState extends Pieces {
  readonly supportOpposition: Level;
  readonly terror: number;
  readonly sabotage: boolean;
}

/** A position with nothing left out, so that no rule has to supply a default. */
export interface Board extends Readonly<Omit<Position, 'casualties' | 'outOfPlay' | 'spaces'>> {
  readonly cards: Required<Cards>;
  readonly ruleSet: RuleSet;
  readonly casualties: Pieces;
  readonly outOfPlay: Pieces;
  readonly spaces: Readonly<Record<SpaceId, SpaceState>>;
}

const NO_PIECES = Object.fromEntries(PIECE_IDS.map((piece) => [piece, 0])) as Pieces;
export const EMPTY_SPACE = shallowCopy<SpaceState>({
  supportOpposition: 'neutral',
  terror: 0,
  sabotage: false,
  ...NO_PIECES,
});
const EMPTY_MAP = Object.fromEntries(SPACE_IDS.map((id) => [id, EMPTY_SPACE])) as Board['spaces'];

function toSpaceState({
  supportOpposition = 'neutral',
  terror = 0,
  sabotage = false,
  pieces,
}: SpacePosition): SpaceState {
  const space = shallowCopy(EMPTY_SPACE);
  space.supportOpposition = supportOpposition;
  space.terror = terror;
  space.sabotage = sabotage;
  for (const piece in pieces) space[piece as Piece] = pieces[piece as Piece] ?? 0;
  return space;
}

/** The fields that a board and a position have in common, copied so that neither can alter the other. */
function tableOf(from: Omit<PositionInput, 'spaces'>): Omit<Position, 'casualties' | 'outOfPlay' | 'spaces'> {
  const { rules, cards, leaders = [], momentum = [], capabilities = [], ineligible = [] } = from;
  return {
    rules: copy(withPreset(rules)),
    cards: {
      played: cards.played ?? null,
      upcoming: cards.upcoming?.slice() ?? [],
      coupsLeft: cards.coupsLeft,
      consecutiveCoupRounds: cards.consecutiveCoupRounds ?? 0,
      ...(cards.borrowers?.length && { borrowers: cards.borrowers.slice() }),
      ...(cards.underWay && { underWay: true }),
    },
    leaders: leaders.slice(),
    leaderFlipped: from.leaderFlipped ?? false,
    momentum: momentum.map(({ card, side }) => ({ card, side })),
    capabilities: capabilities.map(({ card, side }) => ({ card, side })),
    ineligible: ineligible.slice(),
    aid: from.aid,
    patronage: from.patronage,
    totalEcon: from.totalEcon,
    trail: from.trail,
    arvnResources: from.arvnResources,
    nvaResources: from.nvaResources,
    vcResources: from.vcResources,
  };
}

export function toBoard(position: PositionInput): Board {
  const table = tableOf(position);
  const spaces = shallowCopy(EMPTY_MAP);
  for (const id in position.spaces) {
    const space = position.spaces[id as SpaceId];
    if (space && isSpace(id)) spaces[id] = toSpaceState(space);
  }
  const {
    played,
    upcoming,
    coupsLeft,
    consecutiveCoupRounds,
    borrowers = [],
    underWay = false,
  } = table.cards;
  return Object.assign(shallowCopy(table), refiled(table), {
    cards: { played, upcoming, coupsLeft, consecutiveCoupRounds, borrowers, underWay },
    ruleSet: ruleSetOf(table.rules),
    casualties: withDefaults(NO_PIECES, position.casualties),
    outOfPlay: withDefaults(NO_PIECES, position.outOfPlay),
    spaces,
  });
}

const isEmpty = (value: PieceCounts | SpacePosition): boolean => Object.keys(value).length === 0;

function toSpacePosition(space: SpaceState): SpacePosition {
  const written: SpacePosition = {};
  const pieces = countsOf(space);
  if (space.supportOpposition !== 'neutral') written.supportOpposition = space.supportOpposition;
  if (space.terror) written.terror = space.terror;
  if (space.sabotage) written.sabotage = true;
  if (!isEmpty(pieces)) written.pieces = pieces;
  return written;
}

/** Keys come in one fixed order, so equal boards give equal JSON. */
export function toPosition(board: Board): Position {
  const spaces: Position['spaces'] = {};
  for (const id of SPACE_IDS) {
    if (board.spaces[id] === EMPTY_SPACE) continue;
    const written = toSpacePosition(board.spaces[id]);
    if (!isEmpty(written)) spaces[id] = written;
  }
  return Object.assign(tableOf(board), {
    casualties: countsOf(board.casualties),
    outOfPlay: countsOf(board.outOfPlay),
    spaces,
  });
}

export function withUpdate(board: Board, update: BoardUpdate): Board {
  const position = toPosition(board);
  return toBoard({
    ...withDefaults<Position>(position, update),
    spaces: withDefaults(position.spaces, update.spaces),
  });
}

export const playedCard = ({ cards }: Board): number => cards.played as number;
