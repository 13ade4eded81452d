import { COIN_PIECES, PIECE_IDS, type PieceCounts } from '../../../board/pieces.js';
import {
  CITIES,
  LAOS_AND_CAMBODIA,
  placeName,
  SPACE_IDS,
  SPACES,
  type SpaceId,
} from '../../../board/spaces.js';
import { describePieces } from '../../../board/phrases.js';
import { passBy, type CoupEvent } from '../../../state/events.js';
import {
  arvnTroops,
  holding,
  inEach,
  nvaTroops,
  police,
  shift,
  unshaded,
  usTroops,
  type Scene,
  type Spaces,
  type Topic,
} from './scene.js';
import { BASES, CADRES, KINDS_OF_SPACE, PROVINCES } from './table.js';

const LOC = 'loc-saigon-can-tho';

/** Cities and Provinces under each kind of Control, with and without each side's Bases. */
export const PATCHWORK: Spaces = {
  hue: holding({ nvaTroops: 1 }),
  'da-nang': holding({ vcActiveGuerrillas: 1 }),
  kontum: holding({ nvaTroops: 2, usBases: 1 }),
  'qui-nhon': holding({ nvaTroops: 2, usBases: 1 }),
  'an-loc': holding({ nvaTroops: 1, arvnPolice: 1 }),
  'quang-tri': holding({ usBases: 1 }),
  'quang-nam': holding({ arvnBases: 1 }),
  'quang-tin': holding({ usBases: 1, nvaTroops: 2 }),
  'binh-dinh': holding({ arvnBases: 1, vcActiveGuerrillas: 1 }),
  pleiku: holding({ arvnUndergroundRangers: 1 }),
  'phu-bon': holding({ nvaBases: 1 }),
  'khanh-hoa': holding({ nvaTunneledBases: 1, usUndergroundIrregulars: 2 }),
  'quang-duc': holding({ vcBases: 1 }),
  'binh-tuy': holding({ vcTunneledBases: 1 }),
  'phuoc-long': holding({ usUndergroundIrregulars: 1 }),
  'central-laos': holding({ arvnBases: 1 }),
  'southern-laos': holding({ nvaBases: 1 }),
  'the-fishhook': holding({ nvaTunneledBases: 1 }),
  sihanoukville: holding({ arvnUndergroundRangers: 1 }),
  'north-vietnam': holding({ nvaBases: 1 }),
  'loc-can-tho-chau-doc': holding({ vcActiveGuerrillas: 1 }),
};

const leaving = (id: SpaceId, pieces: PieceCounts): Scene => ({
  name: `${placeName(id)} has ${describePieces(pieces)} when Redeploy begins`,
  table: { spaces: { [id]: holding(pieces) } },
  at: 'redeployARVNTroops',
});

export const laosAndCambodia: Topic = {
  rule: '6.4.1',
  scenes: [
    ...PIECE_IDS.map((piece) => leaving('central-laos', { [piece]: 2 })),
    ...LAOS_AND_CAMBODIA.map((id) => leaving(id, { usTroops: 1, arvnPolice: 1, nvaTroops: 3 })),
    leaving('phuoc-long', Object.fromEntries(COIN_PIECES.map((piece) => [piece, 1]))),
    {
      name: 'US Troops stand all over Laos and Cambodia',
      table: { spaces: inEach(LAOS_AND_CAMBODIA, holding({ usTroops: 1 }, { terror: 1 })) },
      at: 'redeployARVNTroops',
    },
  ],
};

type Mover = (from: SpaceId, to: SpaceId, count?: number) => CoupEvent;

/** What holds for every kind of cube. Each of the three Cities will take any of them. */
function stacks(move: Mover, cube: 'arvnTroops' | 'arvnPolice' | 'nvaTroops'): Scene[] {
  const city = (count: number): Spaces[SpaceId] =>
    holding({ usTroops: 4, nvaBases: 1, nvaActiveGuerrillas: 1, arvnActiveRangers: 1, [cube]: count });
  const name = describePieces({ [cube]: 2 }).slice(2);
  const spaces = { hue: city(2), kontum: city(1), 'an-loc': city(0) };
  return [
    {
      name: `${name} move in parts, and none moves twice`,
      table: { spaces },
      play: [move('hue', 'kontum'), move('hue', 'kontum'), move('kontum', 'hue')],
    },
    {
      name: `A stack of ${name} moves, and the one that was there leaves`,
      table: { spaces },
      play: [move('hue', 'kontum', 2), move('kontum', 'an-loc')],
    },
    {
      name: `Twelve ${name} move, and then more`,
      table: { spaces: { ...spaces, hue: city(12) } },
      play: [move('hue', 'an-loc', 12), move('kontum', 'hue')],
    },
    ...KINDS_OF_SPACE.filter(
      (id) => id !== 'hue' && (cube === 'nvaTroops' || SPACES[id].country === 'South Vietnam'),
    ).map((id) => ({
      name: `${name} leave ${placeName(id)}`,
      table: { spaces: { hue: city(0), [id]: holding({ [cube]: 1, vcActiveGuerrillas: 2 }) } },
      play: [move(id, 'hue')],
    })),
    {
      name: `${name} may go to any space on a mixed map`,
      table: { spaces: { ...PATCHWORK, 'can-tho': city(1) } },
      play: [move('can-tho', 'saigon'), move('can-tho', 'phu-bon')],
      look: SPACE_IDS,
    },
  ];
}

const stranded = (id: SpaceId, others: PieceCounts = {}): Scene => ({
  name: `ARVN would pass with ${describePieces({ arvnTroops: 2, ...others })} in ${placeName(id)}`,
  table: { spaces: { [id]: holding({ arvnTroops: 2, ...others }) } },
  play: [arvnTroops(id, 'saigon'), arvnTroops(id, 'saigon')],
});

const withTroops: Scene[] = [
  ...stacks(arvnTroops, 'arvnTroops'),
  ...CITIES.map((id) => ({
    name: `${placeName(id)} has NVA Control`,
    table: { spaces: { [id]: holding({ nvaTroops: 1 }), pleiku: holding({ arvnTroops: 1 }) } },
    play: [arvnTroops('pleiku', id)],
  })),
  ...(['quang-tri', 'phuoc-long', LOC, 'loc-da-nang-dak-to'] as const).map((id) => stranded(id)),
  ...[...BASES, 'arvnPolice', 'usTroops'].map((piece) => stranded('pleiku', { [piece]: 1 })),
  stranded('pleiku', { usBases: 1, nvaTroops: 4 }),
  stranded('hue', { nvaTroops: 3 }),
  {
    name: 'Troops may go to any space on a map with no Base',
    table: { spaces: { pleiku: holding({ arvnTroops: 1 }) } },
    look: SPACE_IDS,
  },
  {
    name: 'Troops must leave two spaces',
    table: { spaces: inEach(['pleiku', LOC], holding({ arvnTroops: 1 })) },
    explore: ['redeployARVNTroops'],
    look: ['saigon'],
  },
  {
    name: 'Other COIN pieces stand where Troops could not stay',
    table: {
      spaces: inEach(
        ['pleiku', LOC],
        holding({ usTroops: 1, arvnPolice: 1, arvnUndergroundRangers: 1, usUndergroundIrregulars: 1 }),
      ),
    },
  },
  {
    name: 'Troops leave a City to NVA, and others follow them in',
    table: { spaces: { hue: holding({ arvnTroops: 1, nvaTroops: 1 }), kontum: holding({ arvnTroops: 2 }) } },
    play: [arvnTroops('hue', 'kontum'), arvnTroops('kontum', 'hue')],
  },
];

const withPolice: Scene[] = [
  ...stacks(police, 'arvnPolice'),
  {
    name: 'COIN controls every Province',
    table: {
      spaces: {
        ...inEach(PROVINCES, holding({ usTroops: 1 })),
        saigon: holding({}),
        hue: holding({ arvnPolice: 1 }),
      },
    },
    play: [police('hue', LOC)],
    look: ['phuoc-long'],
  },
  {
    name: 'The last Police leave a City, and others follow them in',
    table: { spaces: inEach(['hue', 'kontum'], holding({ arvnPolice: 1 })) },
    play: [police('hue', 'kontum'), police('kontum', 'hue')],
  },
];

const GUERRILLAS = { vcActiveGuerrillas: 2 };
const underCadres = { capabilities: [unshaded(CADRES)] };

export const arvnRedeploy: Topic = {
  rule: '6.4.2',
  scenes: [
    ...withTroops.map((scene): Scene => ({ ...scene, at: 'redeployARVNTroops' })),
    ...withPolice.map((scene): Scene => ({ ...scene, at: 'redeployARVNPolice' })),
    {
      name: 'Troops take COIN Control from a Province to an empty City, and Police try both',
      table: {
        spaces: { pleiku: holding({ arvnTroops: 1 }), hue: holding({}), saigon: holding({ arvnPolice: 2 }) },
      },
      at: 'redeployARVNTroops',
      play: [arvnTroops('pleiku', 'hue'), police('saigon', 'hue'), police('saigon', 'pleiku')],
    },
    {
      name: 'Each kind of cube arrives in Hue, and the next kind leaves it',
      table: {
        spaces: inEach(
          ['hue', 'kontum'],
          holding({ usTroops: 3, arvnTroops: 1, arvnPolice: 1, nvaTroops: 1, nvaBases: 1 }),
        ),
      },
      at: 'redeployARVNTroops',
      play: [arvnTroops, police, nvaTroops, usTroops].flatMap((move) => [
        move('hue', 'kontum', move === usTroops ? 3 : 1),
        move('kontum', 'hue'),
      ]),
    },
    {
      name: 'Cadres gives COIN a Province and NVA a City, just before Control freezes',
      table: {
        ...underCadres,
        spaces: {
          pleiku: holding({ ...GUERRILLAS, usTroops: 1 }),
          hue: holding({ ...GUERRILLAS, nvaTroops: 1 }),
          saigon: holding({ arvnTroops: 1, arvnPolice: 1 }),
        },
      },
      at: 'agitateVC',
      play: [
        shift('vc', 'pleiku'),
        shift('vc', 'hue'),
        arvnTroops('saigon', 'hue'),
        police('saigon', 'pleiku'),
      ],
    },
  ],
};

export const nvaRedeploy: Topic = {
  rule: '6.4.3',
  scenes: [
    ...stacks(nvaTroops, 'nvaTroops'),
    ...KINDS_OF_SPACE.filter((id) => SPACES[id].kind !== 'loc').map((id) => ({
      name: `NVA has a Base in ${placeName(id)}`,
      table: { spaces: { [id]: holding({ nvaBases: 1 }), pleiku: holding({ nvaTroops: 1 }) } },
      play: [nvaTroops('pleiku', id), passBy('nva')],
    })),
  ].map((scene): Scene => ({ ...scene, at: 'redeployNVA' })),
};
