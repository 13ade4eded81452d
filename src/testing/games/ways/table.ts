import type { SpacePosition } from '../../../board/position.js';
import type { RuleSet } from '../../../board/rule-sets.js';
import type { SpaceId } from '../../../board/spaces.js';
import type { CoupEvent } from '../../../state/events.js';
import { outOfPlayBeside, resourcesFor, US_BASES } from '../scenes/figures.js';
import {
  arvnTroops,
  desert,
  holding,
  inEach,
  nvaTroops,
  police,
  removeTerror,
  shaded,
  shift,
  unshaded,
  upTo,
  usBase,
  usTroops,
  withdrawal,
  type Buyer,
  type Table,
} from '../scenes/scene.js';
import { ADSID, CADRES, MANDATE, MIGS } from '../scenes/table.js';

// What every way is played on: the pieces that give each step a move, and the moves that they are for. None of it decides
// a branch.

const ONE_SHIFT: SpacePosition = { supportOpposition: 'passiveSupport' };
const us = (markers = ONE_SHIFT): SpacePosition => holding({ usTroops: 1, arvnPolice: 1 }, markers);
const arvn = (markers = ONE_SHIFT): SpacePosition => holding({ arvnTroops: 2, arvnPolice: 1 }, markers);
const vc = (markers: SpacePosition = { supportOpposition: 'passiveOpposition' }): SpacePosition =>
  holding({ vcUndergroundGuerrillas: 1, vcActiveGuerrillas: 1 }, markers);

const US_SPACES: SpaceId[] = ['hue', 'kontum', 'qui-nhon', 'can-tho', 'saigon', 'khanh-hoa', 'binh-tuy'];
const ARVN_SPACES: SpaceId[] = ['da-nang', 'an-loc'];
const VC_SPACES: SpaceId[] = [
  'pleiku',
  'quang-nam',
  'tay-ninh',
  'kien-hoa',
  'ba-xuyen',
  'quang-tin',
  'phu-bon',
  'quang-duc',
  'kien-phong',
];
const BASE_SPACES: SpaceId[] = ['saigon', 'can-tho', 'hue', 'da-nang'];

/** With ARVN's two spaces, these are one more than may be pacified. */
const usSpaces = ({ pacifiedSpaces }: RuleSet): SpaceId[] =>
  US_SPACES.slice(0, Math.max(1, pacifiedSpaces - 1));
const vcSpaces = ({ agitatedSpaces }: RuleSet): SpaceId[] => VC_SPACES.slice(0, agitatedSpaces + 1);

/** One move for every step, and little more. */
const IN_EVERY_STEP: Table = {
  ineligible: ['nva'],
  casualties: { usTroops: 3 },
  outOfPlay: { usTroops: 34, usBases: 4 },
  spaces: {
    hue: us(),
    'da-nang': arvn(),
    pleiku: vc(),
    'cam-ranh': holding({ usBases: 1 }),
    'can-tho': holding({ arvnPolice: 3 }),
    'binh-dinh': holding({ arvnTroops: 1 }),
    'quang-tri': holding({ nvaTroops: 1 }),
    'the-fishhook': holding({ nvaBases: 1 }),
  },
};

/** Each of these adds enough to the table for the moves below to run into some limits. */
const atTheLimits = (ruleSet: RuleSet): Table[] => [
  {},
  // The spaces
  {
    outOfPlay: { usTroops: 35 - usSpaces(ruleSet).length, usBases: 4 },
    spaces: {
      ...inEach(usSpaces(ruleSet), us()),
      ...inEach(ARVN_SPACES, arvn()),
      ...inEach(vcSpaces(ruleSet), vc()),
    },
  },
  // The levels
  {
    spaces: {
      hue: us({ supportOpposition: 'activeOpposition', terror: 1 }),
      pleiku: vc({ supportOpposition: 'activeSupport', terror: 1 }),
    },
  },
  // The spending floor, and no Resources left
  {
    ...{
      aid: 0,
      totalEcon: 0,
      arvnResources: ruleSet.pacificationCost + 1,
      vcResources: ruleSet.agitationCost,
    },
    spaces: { hue: us({ terror: 1 }), 'da-nang': arvn({ terror: 4 }), pleiku: vc({}) },
  },
  // The Troops, the Bases, and stacking
  {
    outOfPlay: {
      ...outOfPlayBeside(ruleSet.committedTroops + 6, 24),
      usBases: Math.max(0, US_BASES - ruleSet.committedBases - 2),
    },
    spaces: { saigon: holding({ arvnBases: 1 }) },
  },
  // The top of the tracks
  { arvnResources: 70, nvaResources: 74 },
  // The cards that limit or charge a faction, and decide no branch
  {
    momentum: [unshaded(ADSID)],
    capabilities: [unshaded(MIGS), shaded(MANDATE), unshaded(CADRES)],
    spaces: inEach(ARVN_SPACES, arvn()),
  },
];

/** The tables that the ways take in turn. Their number is prime, so that this favours no branch. */
export function tablesFor(ruleSet: RuleSet): Table[] {
  const { pacificationCost, pacifiedSpaces, agitationCost, agitatedSpaces } = ruleSet;
  return atTheLimits(ruleSet).map((more) => ({
    ...IN_EVERY_STEP,
    arvnResources: resourcesFor((pacifiedSpaces + 2) * pacificationCost, 20),
    vcResources: resourcesFor((agitatedSpaces + 2) * agitationCost, 10),
    ...more,
    spaces: { ...IN_EVERY_STEP.spaces, ...more.spaces },
  }));
}

const buying = (by: Buyer, spaces: SpaceId[]): CoupEvent[] =>
  spaces.flatMap((space) => [removeTerror(by, space), shift(by, space)]);

/** A faction makes the first of these that is legal, again and again, and so plays on until a rule stops it. */
export const movesFor = (ruleSet: RuleSet): CoupEvent[] => [
  ...ARVN_SPACES.map((space) => desert(space, 1, 0)),
  ...buying('us', usSpaces(ruleSet)),
  ...buying('arvn', ARVN_SPACES),
  ...buying('vc', vcSpaces(ruleSet)),
  arvnTroops('binh-dinh', 'saigon'),
  police('kontum', 'loc-kontum-dak-to'),
  nvaTroops('quang-tri', 'the-fishhook'),
  usTroops('casualties', 'da-nang', 2),
  usTroops('hue', 'available'),
  ...upTo(ruleSet.committedTroops, 1)
    .reverse()
    .map((count) => usTroops('available', 'saigon', count)),
  ...BASE_SPACES.map((space) => usBase('available', space)),
  withdrawal('qui-nhon'),
];
