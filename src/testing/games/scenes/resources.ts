import { COIN_PIECES, PIECE_IDS, BOX_PIECES, type PieceCounts } from '../../../board/pieces.js';
import {
  CITIES,
  LAOS_AND_CAMBODIA,
  LOCS,
  placeName,
  SPACE_IDS,
  type SpaceId,
} from '../../../board/spaces.js';
import { MARKERS } from '../../../board/tracks.js';
import { counted, describePieces } from '../../../board/phrases.js';
import {
  holding,
  inEach,
  unshaded,
  shaded,
  upTo,
  type Scene,
  type Spaces,
  type Table,
  type Topic,
} from './scene.js';
import { ADSID, BASES, bothSides, isBase, KINDS_OF_SPACE, ORISKANY } from './table.js';

const ROAD = 'loc-saigon-da-lat';
const GUERRILLA = holding({ vcUndergroundGuerrillas: 1 });

const having = (id: SpaceId, pieces: PieceCounts, more: Table = {}): Scene => ({
  name: `${placeName(id)} has ${describePieces(pieces) || 'no pieces'}`,
  table: { ...more, spaces: { [id]: holding(pieces) } },
});

const short = (
  due: number,
  left: number,
  out: Spaces = { pleiku: { terror: MARKERS - left } },
  how = '',
): Scene => ({
  name: `${counted(due, 'LoCs')} due, with ${counted(left, 'markers')} left${how}`,
  table: { spaces: { ...inEach(LOCS.slice(0, due), GUERRILLA), ...out } },
  explore: ['sabotage'],
});

export const sabotage: Topic = {
  rule: '6.2.1',
  scenes: [
    ...LOCS.map((id) => having(id, { vcUndergroundGuerrillas: 1 })),
    ...CITIES.map((id) => having(id, {})),
    having('hue', { arvnPolice: 1, vcBases: 1 }),
    having('hue', { arvnPolice: 2, vcActiveGuerrillas: 1 }),
    having('hue', { nvaTroops: 1 }),
    {
      name: 'Hue lacks COIN Control, and Troops guard its LoC',
      table: { spaces: { hue: {}, 'loc-hue-khe-sanh': holding({ usTroops: 2 }) } },
    },
    ...PIECE_IDS.filter((piece) => !isBase(piece) && piece !== 'vcUndergroundGuerrillas').map((piece) =>
      having(ROAD, COIN_PIECES.includes(piece) ? { [piece]: 1, vcActiveGuerrillas: 1 } : { [piece]: 1 }),
    ),
    ...[1, 2, 3].map((arvnPolice) =>
      having(ROAD, { arvnPolice, nvaActiveGuerrillas: 1, vcActiveGuerrillas: 1 }),
    ),
    having(ROAD, { arvnPolice: 1, nvaTroops: 1, nvaUndergroundGuerrillas: 1 }),
    { name: 'Guerrillas hold a Province beside a LoC', table: { spaces: { 'quang-tri': GUERRILLA } } },
    { name: 'A LoC is sabotaged, and no longer due', table: { spaces: { [ROAD]: { sabotage: true } } } },
    ...upTo(4).map((left) => short(3, left)),
    ...[0, 1].flatMap((due) => [0, 1].map((left) => short(due, left))),
    short(
      2,
      1,
      {
        saigon: holding({ arvnPolice: 1 }, { terror: 7 }),
        'central-laos': { terror: 6 },
        [ROAD]: { sabotage: true },
      },
      ' by Terror and Sabotage together',
    ),
    ...[1, 2].map((due) =>
      short(
        due,
        1,
        { pleiku: { terror: 13 }, [ROAD]: { ...GUERRILLA, sabotage: true } },
        ', and another sabotaged already',
      ),
    ),
    {
      ...short(0, 1, { hue: { terror: 14 }, pleiku: GUERRILLA }),
      name: "One marker is left for Hue's two LoCs",
      look: SPACE_IDS,
    },
    {
      name: 'No City has COIN Control, and all the markers are left',
      table: { spaces: inEach(CITIES, {}) },
      play: LOCS.map((targetSpace) => ({ type: 'coupSabotage', targetSpace })),
    },
  ],
};

const IN_LAOS = { 'central-laos': holding({ arvnPolice: 1 }) };

export const trail: Topic = {
  rule: '6.2.2',
  scenes: [
    ...[...LAOS_AND_CAMBODIA, 'phuoc-long' as const].map((id) => having(id, { arvnPolice: 1 })),
    ...COIN_PIECES.filter((piece) => piece !== 'arvnPolice').map((piece) =>
      having('southern-laos', { [piece]: 1 }),
    ),
    having('southern-laos', { usTroops: 1, vcActiveGuerrillas: 1 }),
    having('southern-laos', { usTroops: 1, nvaTroops: 2 }),
    {
      name: 'COIN controls all of Laos and Cambodia',
      table: { trail: 3, spaces: inEach(LAOS_AND_CAMBODIA, holding({ arvnPolice: 1 })) },
    },
    ...upTo(4).flatMap((trail) => [
      { name: `The Trail is at ${trail}`, table: { trail } },
      { name: `The Trail is at ${trail}, and COIN controls Central Laos`, table: { trail, spaces: IN_LAOS } },
    ]),
    ...[...bothSides(ADSID), ...bothSides(ORISKANY)].flatMap(([card, table]) => [
      { name: `Under ${card}, nothing lowers the Trail`, table },
      ...[0, 1, 4].map((trail) => ({
        name: `Under ${card}, COIN controls Central Laos with the Trail at ${trail}`,
        table: { ...table, trail, spaces: IN_LAOS },
      })),
    ]),
    ...[5, 6, 7, 75].map((nvaResources) => ({
      name: `The Trail drops under ADSID, and NVA has ${nvaResources} Resources`,
      table: {
        nvaResources,
        trail: 4,
        momentum: [unshaded(ADSID)],
        spaces: { ...IN_LAOS, sihanoukville: holding({ nvaBases: 1 }) },
      },
    })),
    {
      name: 'Oriskany holds the Trail under ADSID',
      table: { momentum: [unshaded(ADSID), shaded(ORISKANY)], spaces: IN_LAOS },
    },
  ],
};

export const arvnEarnings: Topic = {
  rule: '6.2.3',
  scenes: [
    ...[0, 46, 47, 48, 75].map((arvnResources) => ({
      name: `ARVN has ${arvnResources} Resources before it earns`,
      table: { arvnResources },
    })),
    ...[0, 75].map((aid) => ({ name: `Aid is ${aid}`, table: { aid, arvnResources: 0 } })),
    ...[-10, -19, -20, -21, -30].map((aid) => ({
      name: `Aid is ${aid}, and ARVN has 5 Resources`,
      table: { aid, arvnResources: 5 },
    })),
    { name: 'Aid is -10, and ARVN has 75 Resources', table: { aid: -10, arvnResources: 75 } },
  ],
};

export const insurgentEarnings: Topic = {
  rule: '6.2.4',
  scenes: [
    ...[...new Set([...LAOS_AND_CAMBODIA, ...KINDS_OF_SPACE])]
      .filter((id) => !LOCS.includes(id))
      .flatMap((id) => [
        having(id, { nvaBases: 1, vcTunneledBases: 1 }),
        having(id, { nvaTunneledBases: 1, vcBases: 1 }),
      ]),
    ...BASES.map((piece) => having('central-laos', { [piece]: 2 })),
    having('central-laos', { nvaTroops: 1, nvaActiveGuerrillas: 1, vcActiveGuerrillas: 1 }),
    having('central-laos', { nvaBases: 1, vcBases: 1, usTroops: 3 }),
    ...[74, 75, 76].map((sum) => ({
      name: `NVA and VC would each reach ${sum} Resources`,
      table: { nvaResources: sum - 4, vcResources: sum - 2, spaces: { pleiku: holding({ vcBases: 2 }) } },
    })),
  ],
};

export const aid: Topic = {
  rule: '6.2.5',
  scenes: [
    ...[
      ...BOX_PIECES.casualties.map((piece) => ({ [piece]: 1 })),
      { usTroops: 2 },
      { usTroops: 2, usBases: 2 },
    ].map((casualties) => ({
      name: `Casualties hold ${describePieces(casualties)}`,
      table: { casualties },
    })),
    ...[-2, 0, 2, 3, 4].map((aid) => ({
      name: `Aid is ${aid}, with 1 Casualty`,
      table: { aid, casualties: { usTroops: 1 } },
    })),
    { name: 'Aid is 0, with 30 Casualties', table: { aid: 0, casualties: { usTroops: 30 }, outOfPlay: {} } },
  ],
};
