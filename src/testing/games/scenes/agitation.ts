import { LEVEL_NAMES, LEVELS } from '../../../board/levels.js';
import { PIECE_IDS, type PieceCounts } from '../../../board/pieces.js';
import type { SpacePosition } from '../../../board/position.js';
import { placeName, SPACE_IDS, SPACES } from '../../../board/spaces.js';
import { counted, describePieces, listed } from '../../../board/phrases.js';
import { garrison, sideBySide } from './pacification.js';
import {
  holding,
  inEach,
  inRuns,
  removeTerror,
  shaded,
  shift,
  upTo,
  type Scene,
  type Topic,
} from './scene.js';
import { bothSides, CADRES, CITIES, KINDS_OF_SPACE, MANDATE, PROVINCES } from './table.js';

const cell = (markers?: SpacePosition): SpacePosition => holding({ vcUndergroundGuerrillas: 1 }, markers);

const FIVE = PROVINCES.slice(0, 5);

const CADRES_STACKS: PieceCounts[] = [
  ...[
    [0, 1],
    [1, 0],
    [0, 2],
    [2, 0],
    [1, 1],
    [1, 2],
    [2, 1],
    [3, 1],
    [0, 4],
  ].map(([vcActiveGuerrillas, vcUndergroundGuerrillas]) => ({
    vcUndergroundGuerrillas,
    vcActiveGuerrillas,
  })),
  { vcBases: 1 },
  { vcUndergroundGuerrillas: 1, vcBases: 1, vcTunneledBases: 1 },
  { vcUndergroundGuerrillas: 1, nvaUndergroundGuerrillas: 1, nvaActiveGuerrillas: 1 },
  { vcUndergroundGuerrillas: 2, arvnPolice: 2 },
  { vcUndergroundGuerrillas: 2, arvnPolice: 3 },
];

const scenes: Scene[] = [
  ...sideBySide(
    [
      ...PIECE_IDS.map((piece) => ({ [piece]: 1 })),
      ...[1, 2].map((usTroops) => ({ usTroops, vcActiveGuerrillas: 1 })),
      ...[2, 3].map((arvnPolice) => ({ arvnPolice, nvaTroops: 1, vcActiveGuerrillas: 1 })),
      { nvaTroops: 2, vcActiveGuerrillas: 1 },
    ],
    [],
  ),
  ...inRuns(SPACE_IDS, 4).map((run) => ({
    name: `VC has Guerrillas in ${listed(run.map(placeName))}`,
    table: { spaces: inEach(run, cell()) },
  })),
  ...KINDS_OF_SPACE.filter((id) => SPACES[id].kind !== 'loc').map((id) => ({
    name: `${placeName(id)} has a VC Guerrilla and 1 Terror`,
    table: { spaces: { [id]: cell({ terror: 1 }) } },
    play: [removeTerror('vc', id), shift('vc', id)],
  })),
  ...LEVELS.flatMap((level) =>
    (level === 'activeSupport' ? [0, 1, 3] : level === 'activeOpposition' ? [0, 1] : [0]).map(
      (terror): Scene => ({
        name: `Pleiku is at ${LEVEL_NAMES[level]} with ${terror} Terror`,
        table: { spaces: { pleiku: cell({ supportOpposition: level, terror }) } },
        explore: ['agitateVC'],
      }),
    ),
  ),
  ...upTo(2).flatMap((vcResources) =>
    [cell(), holding({ vcBases: 1 })].map((space) => ({
      name: `VC has ${counted(vcResources, 'Resources')} before it earns, and ${describePieces(space.pieces ?? {})}`,
      table: { vcResources, spaces: { pleiku: space, 'ba-xuyen': cell({ terror: 1 }) } },
      play: [shift('vc', 'pleiku'), removeTerror('vc', 'ba-xuyen')],
    })),
  ),
  ...[shift, removeTerror].map((step) => ({
    name: `VC ${step === shift ? 'shifts' : 'removes Terror in'} five spaces, then goes back to the first`,
    table: { spaces: inEach(FIVE, cell({ terror: step === shift ? 0 : 2 })) },
    play: [...FIVE.map((id) => step('vc', id)), step('vc', 'quang-tri')],
  })),
  {
    name: 'VC takes two steps in each space',
    table: { spaces: inEach(FIVE, cell()) },
    play: FIVE.flatMap((id) => [shift('vc', id), shift('vc', id)]),
  },
  {
    name: 'VC agitates under Mandate of Heaven',
    table: { capabilities: [shaded(MANDATE)], spaces: inEach(FIVE.slice(0, 2), cell()) },
    play: FIVE.slice(0, 2).map((id) => shift('vc', id)),
  },
  ...bothSides(CADRES).flatMap(([card, table]): Scene[] => [
    {
      name: `Under ${card}, VC shifts one space`,
      table: { ...table, spaces: { pleiku: holding({ vcUndergroundGuerrillas: 3 }) } },
      play: [shift('vc', 'pleiku')],
    },
    ...CADRES_STACKS.map((pieces) => ({
      name: `Under ${card}, VC agitates with ${describePieces(pieces)}`,
      table: { ...table, spaces: { pleiku: holding(pieces) } },
      play: [shift('vc', 'pleiku'), shift('vc', 'pleiku')],
    })),
    {
      name: `Under ${card}, VC starts on Terror, and goes on to five spaces`,
      table: {
        ...table,
        spaces: {
          ...inEach(FIVE, holding({ vcActiveGuerrillas: 4 }, { terror: 2 })),
          'ba-xuyen': cell({ terror: 1 }),
        },
      },
      play: [
        ...FIVE.map((id) => removeTerror('vc', id)),
        removeTerror('vc', 'quang-tri'),
        shift('vc', 'quang-tri'),
      ],
    },
  ]),
];

export const agitation: Topic = {
  rule: '6.3.2',
  scenes: [
    ...scenes.map((scene): Scene => ({ ...scene, at: 'agitateVC' })),
    {
      name: 'US uses its four spaces, and VC then has its own',
      table: { spaces: { ...inEach(CITIES.slice(0, 4), garrison()), ...inEach(FIVE, cell()) } },
      play: [...CITIES.slice(0, 4).map((id) => shift('us', id)), ...FIVE.map((id) => shift('vc', id))],
    },
  ],
};
