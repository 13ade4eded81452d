import fc from 'fast-check';
import { LEVELS, PIECE_IDS, SPACE_IDS, SPACES } from 'fitl-coup';
import { figuresBy } from './figures.js';
import { CITIES, PRESET_NAMES } from './games.js';

/** Seeded, and quick unless `RUNS_FACTOR` asks for more. `SEED` tries other boards. */
export const runs = (count) => ({
  seed: Number(process.env.SEED ?? 1964),
  numRuns: count * Number(process.env.RUNS_FACTOR ?? 1),
});

const upTo = (max, min = 0) => fc.noBias(fc.integer({ min, max }));
const FACTIONS = ['us', 'arvn', 'nva', 'vc'];
const POOL_SIZES = {
  usTroops: 40,
  usBases: 6,
  usIrregulars: 6,
  arvnTroops: 30,
  arvnPolice: 30,
  arvnBases: 3,
  arvnRangers: 6,
  nvaTroops: 40,
  nvaGuerrillas: 20,
  nvaBases: 9,
  vcGuerrillas: 30,
  vcBases: 9,
};

/** A value for every figure. The ends of a range come up more often than the rest. */
export const figures = fc.record(
  figuresBy(({ min, max }) => fc.oneof(fc.constantFrom(min, max), { arbitrary: upTo(max, min), weight: 3 })),
  { noNullPrototype: true },
);

const rules = fc.oneof(
  fc.constantFrom(...PRESET_NAMES),
  fc.record(
    {
      preset: fc.constantFrom(...PRESET_NAMES),
      coupPlan: fc.record({ maxConsecutiveRounds: upTo(3, 1) }, { noNullPrototype: true }),
      negativeAid: fc.boolean(),
      terrorBlocksShift: fc.boolean(),
      skippedCoupActs: fc.boolean(),
      sharedSpaceCountsTwice: fc.boolean(),
      rotation: fc.boolean(),
      earlyVictory: fc.subarray(FACTIONS),
      partners: fc.subarray(['coin', 'insurgent']),
      nonPlayers: fc.subarray(FACTIONS),
      noEarnings: fc.subarray(FACTIONS.slice(1)),
    },
    { requiredKeys: [], noNullPrototype: true },
  ),
);

const inPlay = (cards) =>
  fc.array(
    fc.record(
      { card: fc.constantFrom(...cards), side: fc.constantFrom('shaded', 'unshaded') },
      { noNullPrototype: true },
    ),
    { maxLength: 5 },
  );
const many = (item, maxLength) => fc.noBias(fc.array(item, { maxLength, size: 'max' }));
const space = fc.noBias(fc.constantFrom(...SPACE_IDS, ...CITIES, ...CITIES));

function mayHold(place, piece, pieces) {
  const isCoin = /^(us|arvn)/.test(piece);
  if (place === 'casualties') return piece.startsWith('us');
  if (place === 'outOfPlay') return isCoin || piece === 'nvaTroops';
  if (place === 'north-vietnam' && isCoin) return false;
  const bases = Object.entries(pieces).reduce(
    (sum, [kind, count]) => sum + (kind.endsWith('Bases') ? count : 0),
    0,
  );
  return !piece.endsWith('Bases') || bases < (place.startsWith('loc-') ? 0 : 2);
}

function build({
  coups,
  leaderCount,
  gaps,
  eventCards,
  inARow,
  garrisons,
  casualties,
  stacks,
  levels,
  markers,
  ...fields
}) {
  const leaders = coups.slice(0, leaderCount);
  const deck = coups
    .slice(leaderCount, leaderCount + gaps.length)
    .flatMap((card, index) => (gaps[index] ? [card, eventCards[index]] : [card]));
  const coupsLeft = Math.min(6 - leaderCount, gaps.length + Number(gaps[0]));
  const cards = { played: deck[0], upcoming: deck.slice(1), coupsLeft, consecutiveCoupRounds: inARow };
  const position = { ...fields, cards, leaders, casualties: {}, outOfPlay: {}, spaces: {} };
  const spaceAt = (id) => (position.spaces[id] ??= { pieces: {} });
  const left = { ...POOL_SIZES };
  const cubes = garrisons.flatMap((id) =>
    ['usTroops', 'arvnTroops', 'arvnPolice'].map((piece) => [id, piece, 1]),
  );
  for (const [place, piece, count] of [
    ['outOfPlay', 'usTroops', 8],
    ['casualties', 'usTroops', casualties],
    ...cubes,
    ...stacks,
  ]) {
    const pieces = position[place] ?? spaceAt(place).pieces;
    const pool = piece.replace(/Underground|Active|Tunneled/, '');
    for (
      let placed = 0;
      placed < count && left[pool] > 0 && mayHold(place, piece, pieces);
      placed++, left[pool]--
    ) {
      pieces[piece] = (pieces[piece] ?? 0) + 1;
    }
  }
  for (const [id, level] of levels) if (SPACES[id].population) spaceAt(id).supportOpposition = level;
  for (const id of markers)
    Object.assign(
      spaceAt(id),
      id.startsWith('loc-') ? { sabotage: true } : { terror: (spaceAt(id).terror ?? 0) + 1 },
    );
  return position;
}

/** Any valid position that starts on a Coup card. */
export const positions = fc
  .record({
    rules,
    coups: fc.shuffledSubarray([125, 126, 127, 128, 129, 130], { minLength: 6 }),
    leaderCount: upTo(3),
    gaps: fc.array(fc.boolean(), { minLength: 1, maxLength: 3 }),
    // Four of these borrow a phase.
    eventCards: fc.shuffledSubarray([1, 64, 73, 84, 96], { minLength: 3 }),
    inARow: fc.constantFrom(0, 0, 0, 0, 1, 2),
    leaderFlipped: fc.boolean(),
    momentum: inPlay([7, 15, 16, 39, 33]),
    capabilities: inPlay([33, 86, 116, 16]),
    ineligible: fc.subarray(FACTIONS),
    aid: upTo(30),
    patronage: upTo(30),
    totalEcon: upTo(15),
    trail: upTo(4),
    arvnResources: fc.nat(75),
    nvaResources: fc.nat(75),
    vcResources: fc.nat(75),
    garrisons: many(space, 12),
    casualties: fc.oneof(upTo(4), upTo(18)),
    stacks: many(
      fc.tuple(
        fc.oneof({ arbitrary: space, weight: 12 }, fc.constantFrom('casualties', 'outOfPlay')),
        fc.noBias(fc.constantFrom(...PIECE_IDS)),
        upTo(4, 1),
      ),
      70,
    ),
    levels: many(fc.tuple(space, fc.constantFrom(...LEVELS)), 20),
    markers: many(space, 15),
  })
  .map(build);

const place = fc.constantFrom(
  ...SPACE_IDS,
  'available',
  'casualties',
  'outOfPlay',
  '__proto__',
  'constructor',
);
const number = fc.oneof(fc.integer({ min: -1, max: 3 }), fc.constantFrom(0.5, NaN, Infinity, '1', 1e21));

export const anyValue = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  maxDepth: 2,
});

/** One field of an event, with a value that may or may not suit it. */
export const strayField = fc.oneof(
  fc.tuple(fc.constantFrom('targetSpace', 'from', 'to'), place),
  fc.tuple(fc.constantFrom('count', 'troops', 'police', 'card'), number),
  fc.tuple(
    fc.constantFrom(
      'targetSpace',
      'action',
      'from',
      'to',
      'count',
      'faction',
      'card',
      'board',
      'table',
      'step',
      'troops',
    ),
    fc.oneof(anyValue, fc.constant(Symbol('x'))),
  ),
  fc.tuple(
    fc.constant('type'),
    fc.oneof(
      fc.constantFrom(
        '*',
        '',
        'toString',
        '__proto__',
        'coupPass',
        'updateBoard',
        'editTable',
        'resumeGame',
        'coupCommitBase',
      ),
      fc.string(),
    ),
  ),
);
