import { factionName, FACTIONS, type Faction } from '../../../board/factions.js';
import { LEVEL_NAMES, LEVELS } from '../../../board/levels.js';
import { COIN_PIECES, PIECE_IDS, BOX_PIECES, type PieceCounts } from '../../../board/pieces.js';
import type { Scores } from '../../../board/scores.js';
import { CITIES, CITIES_AND_PROVINCES, placeName, SPACES, type SpaceId } from '../../../board/spaces.js';
import { describePieces, listed, signed } from '../../../board/phrases.js';
import { passBy } from '../../../state/events.js';
import { withMargins } from './margins.js';
import {
  arvnTroops,
  holding,
  nvaTroops,
  police,
  shift,
  usTroops,
  withdrawal,
  type Scene,
  type Table,
  type Topic,
} from './scene.js';
import { BASES, KINDS_OF_SPACE } from './table.js';

/** One scene at the faction's threshold and one just past it, so that a point too many or too few shows. */
const onTheEdge = (faction: Faction, name: string, table: Table): Scene[] =>
  [0, 1].map((margin) => ({
    name: `${factionName(faction)} is ${margin ? '1 past' : 'at'} its threshold, with ${name}`,
    table: withMargins(table, { [faction]: margin }),
  }));

const withPieces = (faction: Faction, id: SpaceId, pieces: PieceCounts): Scene[] =>
  onTheEdge(faction, `${describePieces(pieces) || 'nothing'} in ${placeName(id)}`, {
    spaces: { [id]: holding(pieces) },
  });

const POPULATED = CITIES_AND_PROVINCES.filter((id) => SPACES[id].population > 0);
const UNPOPULATED = [
  ...CITIES_AND_PROVINCES.filter((id) => !POPULATED.includes(id)),
  'loc-saigon-can-tho' as const,
];
const OFF_LOCS = KINDS_OF_SPACE.filter((id) => SPACES[id].kind !== 'loc');

const levels = (faction: Faction): Scene[] => [
  ...LEVELS.flatMap((level) =>
    onTheEdge(faction, `Quang Tri at ${LEVEL_NAMES[level]}`, {
      spaces: { 'quang-tri': { supportOpposition: level } },
    }),
  ),
  ...[{ arvnPolice: 1 }, { nvaTroops: 1 }].flatMap((pieces) => {
    const supportOpposition = faction === 'us' ? 'activeSupport' : 'activeOpposition';
    return onTheEdge(
      faction,
      `Terror and ${describePieces(pieces)} in a space at ${LEVEL_NAMES[supportOpposition]}`,
      {
        spaces: { pleiku: holding(pieces, { supportOpposition, terror: 1 }) },
      },
    );
  }),
];

const scoreOfUS = [
  ...levels('us'),
  ...BOX_PIECES.casualties.flatMap((piece) => [
    ...withPieces('us', 'pleiku', { [piece]: 1 }),
    ...onTheEdge('us', `${describePieces({ [piece]: 1 })} in Casualties`, { casualties: { [piece]: 1 } }),
    ...onTheEdge('us', `${describePieces({ [piece]: 1 })} out of play`, { outOfPlay: { [piece]: 1 } }),
  ]),
  ...withPieces('us', 'loc-saigon-can-tho', { usTroops: 1 }),
  ...withPieces('us', 'central-laos', { usTroops: 1, usBases: 1 }),
];

const scoreOfARVN = [
  ...POPULATED.flatMap((id) => withPieces('arvn', id, CITIES.includes(id) ? {} : { arvnPolice: 1 })),
  ...UNPOPULATED.filter((id) => id !== 'north-vietnam').flatMap((id) =>
    withPieces('arvn', id, { arvnPolice: 1 }),
  ),
  ...PIECE_IDS.filter((piece) => piece !== 'arvnPolice').flatMap((piece) =>
    withPieces(
      'arvn',
      'pleiku',
      COIN_PIECES.includes(piece) ? { [piece]: 1 } : { arvnPolice: 1, [piece]: 1 },
    ),
  ),
  ...[2, 3].flatMap((arvnPolice) =>
    withPieces('arvn', 'pleiku', { arvnPolice, nvaTroops: 1, vcActiveGuerrillas: 1 }),
  ),
];

const scoreOfNVA = [
  ...PIECE_IDS.flatMap((piece) =>
    withPieces('nva', 'pleiku', piece.startsWith('nva') ? { [piece]: 1 } : { nvaTroops: 1, [piece]: 1 }),
  ),
  ...[2, 3].flatMap((nvaTroops) =>
    withPieces('nva', 'pleiku', { nvaTroops, arvnPolice: 1, vcActiveGuerrillas: 1 }),
  ),
  ...KINDS_OF_SPACE.flatMap((id) => withPieces('nva', id, { nvaTroops: 1 })),
  ...OFF_LOCS.flatMap((id) => withPieces('nva', id, { nvaBases: 1, nvaTunneledBases: 1 })),
  ...withPieces('nva', 'pleiku', { nvaBases: 1, arvnPolice: 2 }),
];

const scoreOfVC = [
  ...levels('vc'),
  ...POPULATED.flatMap((id) =>
    onTheEdge('vc', `${placeName(id)} at Passive Opposition`, {
      spaces: { [id]: holding({ arvnPolice: 1 }, { supportOpposition: 'passiveOpposition' }) },
    }),
  ),
  ...[...BASES, 'vcUndergroundGuerrillas'].flatMap((piece) => withPieces('vc', 'pleiku', { [piece]: 1 })),
  ...OFF_LOCS.flatMap((id) => withPieces('vc', id, { vcBases: 1, vcTunneledBases: 1 })),
];

export const victoryCheck: Topic = {
  rule: '6.1',
  scenes: [...scoreOfUS, ...scoreOfARVN, ...scoreOfNVA, ...scoreOfVC],
};

const PAIRS = FACTIONS.flatMap((first, index) =>
  FACTIONS.slice(index + 1).map((second) => [first, second] as const),
);

/** Each pair tied, and each of the two ahead by one, with the other factions well behind or well ahead. */
function rankings(top: number, others: number): Scores[] {
  return PAIRS.flatMap(([a, b]) =>
    [
      [top, top],
      [top + 1, top],
      [top, top + 1],
    ].map(([first, second]) => {
      const [c, d] = FACTIONS.filter((faction) => faction !== a && faction !== b) as [Faction, Faction];
      return { [a]: first, [b]: second, [c]: others, [d]: others - 1 } as Scores;
    }),
  );
}

const ALL_TIED = (margin: number): Scores => ({ us: margin, arvn: margin, nva: margin, vc: margin });

const ranked =
  (when: string, table: Table, more: Partial<Scene> = {}) =>
  (margins: Scores): Scene => ({
    name: `${when}, the margins are ${listed(FACTIONS.map((faction) => `${factionName(faction)} ${signed(margins[faction])}`))}`,
    table: withMargins({ outOfPlay: { usTroops: 6 }, ...table }, margins),
    ...more,
  });

const FINAL = { cards: { coupsLeft: 1 } };
const TIED = ALL_TIED(-3);
const lastMove = (name: string, table: Table, ...play: NonNullable<Scene['play']>): Scene => ({
  name: `All four are tied in the final round, and then ${name}`,
  table: withMargins({ ...FINAL, outOfPlay: { usTroops: 2 }, ...table }, TIED),
  play,
  to: 'gameOver',
});

export const ranking: Topic = {
  rule: '7',
  scenes: [
    ...[...rankings(1, -4), ...rankings(-4, 2), ALL_TIED(1)].map(ranked('At the victory check', {})),
    ...[...rankings(-2, -5), TIED].map(ranked('After the final round', FINAL, { to: 'gameOver' })),
    ...[...rankings(-1, -5), ALL_TIED(1)].map(
      ranked('On a final Coup with no round', { cards: { coupsLeft: 1, consecutiveCoupRounds: 1 } }),
    ),
    { name: 'The final round is played by passes alone', table: FINAL, to: 'gameOver' },
    { name: 'The final round starts with ARVN past its threshold', table: withMargins(FINAL, { arvn: 1 }) },
    lastMove(
      'US pacifies',
      { spaces: { kontum: holding({ usTroops: 1, arvnPolice: 1 }) } },
      shift('us', 'kontum'),
    ),
    lastMove(
      'Troops leave a Province',
      { spaces: { pleiku: holding({ arvnTroops: 1 }) } },
      arvnTroops('pleiku', 'hue'),
    ),
    lastMove(
      'Police leave a City',
      { spaces: { kontum: holding({ arvnPolice: 1 }) } },
      police('kontum', 'hue'),
    ),
    lastMove(
      'NVA takes Control of a Province',
      {
        spaces: {
          pleiku: holding({ nvaBases: 1, vcActiveGuerrillas: 1 }),
          'north-vietnam': holding({ nvaTroops: 1 }),
        },
      },
      nvaTroops('north-vietnam', 'pleiku'),
    ),
    lastMove('a US Base leaves Laos', { spaces: { 'central-laos': holding({ usBases: 1 }) } }),
    lastMove('the game ends with Troops in Casualties, and Terror on the map', {
      casualties: { usTroops: 2 },
      trail: 4,
      ineligible: ['us'],
      spaces: { pleiku: { terror: 1 } },
    }),
  ],
};

const passesMidRound = (
  faction: Faction,
  name: string,
  table: Table,
  ...play: NonNullable<Scene['play']>
): Scene => ({
  name: `${factionName(faction)} passes its threshold ${name}, after the check`,
  table: withMargins(table, { [faction]: 0 }),
  play,
  to: 'awaitingCard',
});

export const onlyOneCheck: Topic = {
  rule: '6.1',
  scenes: [
    passesMidRound(
      'us',
      'in Support',
      { spaces: { hue: holding({ usTroops: 1, arvnPolice: 1 }) } },
      shift('us', 'hue'),
    ),
    passesMidRound(
      'vc',
      'in Support',
      { spaces: { pleiku: holding({ vcBases: 1 }) } },
      shift('vc', 'pleiku'),
    ),
    passesMidRound(
      'arvn',
      'in Redeploy',
      { spaces: { hue: holding({}), saigon: holding({ arvnTroops: 2 }) } },
      arvnTroops('saigon', 'hue'),
    ),
    passesMidRound(
      'us',
      'in Commitment',
      { spaces: { hue: holding({ usTroops: 2, arvnPolice: 1 }) } },
      usTroops('hue', 'available', 2),
      passBy('us'),
      withdrawal('kontum'),
    ),
  ],
};
