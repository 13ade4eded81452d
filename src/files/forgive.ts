import type { BoardUpdate, Cards, SpacePosition } from '../board/position.js';
import type { RuleSet } from '../board/rule-sets.js';
import { TRACK_IDS, type Track } from '../board/tracks.js';
import { fold } from './names.js';
import { GAME_FIELDS } from '../host/game.js';
import { card, flag, integer, keyed, list, name, record, type Reader } from './readers.js';
import { plain, type Tree } from './tree.js';
import * as names from './vocabulary.js';

// The fields of a game, each with the reader that forgives it. `satisfies` keeps them in step with the types.

type Readers<T> = Record<keyof T, Reader>;

const factions = list(name(names.factions));
const pieces = keyed(names.pieces, () => integer);
const cardsInPlay = list(record({ card, side: name(names.sides) }));
const preset = name(names.presets);

const options = record(
  {
    preset,
    coupPlan: record({ maxConsecutiveRounds: integer }),
    negativeAid: flag,
    terrorBlocksShift: flag,
    skippedCoupActs: flag,
    sharedSpaceCountsTwice: flag,
    rotation: flag,
    earlyVictory: factions,
    nonPlayers: factions,
    noEarnings: factions,
    partners: list(name(names.pairs)),
  } satisfies Readers<RuleSet>,
  'an option',
);

const space = record({
  supportOpposition: name(names.levels),
  terror: integer,
  sabotage: flag,
  pieces,
} satisfies Readers<SpacePosition>);

const table = {
  leaders: list(card),
  leaderFlipped: flag,
  momentum: cardsInPlay,
  capabilities: cardsInPlay,
  ineligible: factions,
  ...(Object.fromEntries(TRACK_IDS.map((track) => [track, integer])) as Record<Track, Reader>),
  casualties: pieces,
  outOfPlay: pieces,
  spaces: keyed(names.spaces, () => space),
} satisfies Readers<BoardUpdate>;

export const position = record({
  rules: (tree, ...rest) => (tree.entries ? options : preset)(tree, ...rest),
  cards: record({
    played: card,
    upcoming: list(card),
    coupsLeft: integer,
    consecutiveCoupRounds: integer,
  } satisfies Readers<Cards>),
  ...table,
});

const event = record({
  type: name(names.eventTypes),
  card,
  board: record(table),
  targetSpace: name(names.spaces),
  troops: integer,
  police: integer,
  action: name(names.actions),
  from: name(names.places),
  to: name(names.places),
  count: integer,
  faction: name(names.factions),
});

const events = list(event);

export const game = record({
  format: integer,
  position,
  events: (tree, path, reading) =>
    tree.items ? events(tree, path, { ...reading, inEvent: true }) : plain(tree),
});

export const isGameTree = ({ entries = [] }: Tree): boolean =>
  entries.some(({ key }) => GAME_FIELDS.includes(fold(key)));
