import { LEVEL_NAMES, LEVELS } from '../../../board/levels.js';
import { PIECE_IDS, POOLS, type PieceCounts } from '../../../board/pieces.js';
import type { SpacePosition } from '../../../board/position.js';
import type { RuleSet } from '../../../board/rule-sets.js';
import { CITIES, placeName, SPACE_IDS, SPACES, type SpaceId } from '../../../board/spaces.js';
import { counted, describePieces, listed } from '../../../board/phrases.js';
import { around, inWords, resourcesFor, withTerror } from './figures.js';
import { garrison, sideBySide } from './pacification.js';
import { holding, inEach, inRuns, removeTerror, shaded, shift, type Scene, type Topic } from './scene.js';
import { bothSides, CADRES, KINDS_OF_SPACE, MANDATE, PROVINCES } from './table.js';

const cell = (markers?: SpacePosition): SpacePosition => holding({ vcUndergroundGuerrillas: 1 }, markers);

/** Enough to pay Cadres twice, if the game has that many and one to spare. */
const guerrillasEach = (spaces: readonly SpaceId[]): number =>
  Math.min(4, Math.floor((POOLS['VC Guerrillas'].size - 1) / spaces.length));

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

/** `tried` is one space more than VC may use. */
const scenesIn = (tried: SpaceId[], cost: number): Scene[] => [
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
  ...around(cost).flatMap((vcResources) =>
    [cell(), holding({ vcBases: 1 })].map((space) => ({
      name: `VC has ${counted(vcResources, 'Resources')} before it earns, and ${describePieces(space.pieces ?? {})}`,
      table: { vcResources, spaces: { pleiku: space, 'ba-xuyen': cell({ terror: 1 }) } },
      play: [shift('vc', 'pleiku'), removeTerror('vc', 'ba-xuyen')],
    })),
  ),
  ...[shift, removeTerror].map((step) => ({
    name: `VC ${step === shift ? 'shifts' : 'removes Terror in'} ${inWords(tried.length, 'spaces')}, then goes back to the first`,
    table: { spaces: step === shift ? inEach(tried, cell()) : withTerror(tried, cell()) },
    play: [...tried.map((id) => step('vc', id)), step('vc', 'quang-tri')],
  })),
  {
    name: 'VC takes two steps in each space',
    table: { spaces: inEach(tried, cell()) },
    play: tried.flatMap((id) => [shift('vc', id), shift('vc', id)]),
  },
  {
    name: 'VC agitates under Mandate of Heaven',
    table: { capabilities: [shaded(MANDATE)], spaces: inEach(PROVINCES.slice(0, 2), cell()) },
    play: PROVINCES.slice(0, 2).map((id) => shift('vc', id)),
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
      name: `Under ${card}, VC starts on Terror, and goes on to ${inWords(tried.length, 'spaces')}`,
      table: {
        ...table,
        spaces: {
          ...withTerror(tried, holding({ vcActiveGuerrillas: guerrillasEach(tried) })),
          'ba-xuyen': cell({ terror: 1 }),
        },
      },
      play: [
        ...tried.map((id) => removeTerror('vc', id)),
        removeTerror('vc', 'quang-tri'),
        shift('vc', 'quang-tri'),
      ],
    },
  ]),
];

export function agitation(ruleSet: RuleSet): Topic {
  const { agitatedSpaces, agitationCost, pacifiedSpaces, pacificationCost } = ruleSet;
  const tried = PROVINCES.slice(0, agitatedSpaces + 1);
  const pacified = CITIES.slice(0, pacifiedSpaces);
  const vcResources = resourcesFor(Math.max(10, 2 * tried.length) * agitationCost);
  return {
    rule: '6.3.2',
    scenes: [
      ...scenesIn(tried, agitationCost).map((scene): Scene => ({
        ...scene,
        table: { vcResources, ...scene.table },
        at: 'agitateVC',
      })),
      {
        name: `US uses its ${inWords(pacifiedSpaces, 'spaces')}, and VC then has its own`,
        table: {
          arvnResources: resourcesFor(pacifiedSpaces * pacificationCost, 20),
          vcResources,
          spaces: { ...inEach(pacified, garrison()), ...inEach(tried, cell()) },
        },
        play: [...pacified.map((id) => shift('us', id)), ...tried.map((id) => shift('vc', id))],
      },
    ],
  };
}
