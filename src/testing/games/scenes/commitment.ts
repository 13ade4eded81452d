import { LEVEL_NAMES, LEVELS } from '../../../board/levels.js';
import type { PieceCounts } from '../../../board/pieces.js';
import type { RuleSet } from '../../../board/rule-sets.js';
import { CITIES_AND_PROVINCES, SPACE_IDS } from '../../../board/spaces.js';
import { counted, describePieces } from '../../../board/phrases.js';
import { passBy, type CoupEvent } from '../../../state/events.js';
import { afterLosses, CAMP, fitsTheLimits, placeAll, toTheLimits } from './commitment-limits.js';
import { resourcesFor } from './figures.js';
import { PATCHWORK } from './redeploy.js';
import {
  arvnTroops,
  holding,
  inEach,
  nvaTroops,
  police,
  shift,
  unshaded,
  upTo,
  usBase,
  usTroops,
  withdrawal,
  type Scene,
  type Spaces,
  type Topic,
} from './scene.js';
import { BASES, bothSides, MEDEVAC } from './table.js';

const LOC = 'loc-saigon-can-tho';

const TO_THE_END = { to: 'awaitingCard' } as const;

const LOSSES: PieceCounts[] = [
  ...upTo(7).map((usTroops) => ({ usTroops })),
  ...[1, 2, 3].map((usBases) => ({ usBases })),
  { usUndergroundIrregulars: 3 },
  { usActiveIrregulars: 3 },
  { usTroops: 2, usBases: 1, usActiveIrregulars: 1 },
];

const casualties = (ruleSet: RuleSet): Scene[] => [
  ...LOSSES.map((lost) => ({
    name: `Casualties hold ${describePieces(lost) || 'nothing'}`,
    table: { casualties: lost },
  })),
  ...[{ usTroops: 3 }, { usBases: 1 }, { usUndergroundIrregulars: 1 }].flatMap((lost) => {
    const table = { casualties: lost };
    const name = `with ${describePieces(lost)} in Casualties`;
    return 'usTroops' in lost
      ? [
          { name: `US simply passes, ${name}`, table, rotation: false, ...TO_THE_END },
          {
            name: `US places Troops and passes, ${name}`,
            table,
            rotation: true,
            play: placeAll(2),
            ...TO_THE_END,
          },
        ]
      : { name: `US simply passes, ${name}`, table, ...TO_THE_END };
  }),
  {
    name: 'US simply passes under unshaded Medevac, with 3 US Troops in Casualties',
    table: { momentum: [unshaded(MEDEVAC)], casualties: { usTroops: 3 } },
    ...TO_THE_END,
  },
  {
    name: 'US tries to place Troops from Casualties',
    table: { casualties: { usTroops: 4 } },
    rotation: false,
    play: placeAll(3),
  },
  ...bothSides(MEDEVAC).map(([card, table]) => ({
    name: `Under ${card}, Casualties hold Troops, a Base and an Irregular`,
    table: {
      ...table,
      outOfPlay: { usTroops: 36 },
      casualties: { usTroops: 4, usBases: 1, usUndergroundIrregulars: 1 },
    },
    play: [...placeAll(3), usTroops('available', 'hue', 4), usTroops('available', 'hue', 3)],
  })),
  ...afterLosses(ruleSet),
  {
    name: 'Casualties are placed in parts, and then move on',
    rotation: true,
    table: { casualties: { usTroops: 4 }, spaces: CAMP },
    play: [
      usTroops('casualties', 'hue'),
      usTroops('casualties', LOC),
      usTroops('casualties', 'hue'),
      usTroops('hue', 'kontum', 2),
      usBase('saigon', 'hue'),
    ],
  },
  {
    name: 'A Casualty may be placed in any space on a mixed map',
    rotation: true,
    table: { casualties: { usTroops: 1 }, spaces: { ...PATCHWORK, saigon: holding({ nvaTroops: 1 }) } },
    play: placeAll(1),
    look: SPACE_IDS,
  },
];

const SHUT: Spaces = {
  hue: holding({ usTroops: 1, usBases: 1, vcActiveGuerrillas: 2 }),
  pleiku: holding({ usTroops: 1, usBases: 1, nvaTroops: 3 }),
  saigon: holding({ usTroops: 1, usBases: 1, nvaTroops: 3 }),
  'phuoc-long': holding({ usTroops: 1, usBases: 1 }),
  'quang-tri': holding({ usTroops: 1, usBases: 1, vcActiveGuerrillas: 1 }),
  [LOC]: holding({ usTroops: 1, nvaTroops: 2 }, { sabotage: true }),
  'central-laos': holding({ usTroops: 1 }),
};

const moves = (ruleSet: RuleSet): Scene[] => [
  {
    name: 'US may move to any space on a mixed map',
    table: { spaces: PATCHWORK },
    play: [usTroops('available', 'pleiku')],
    look: SPACE_IDS,
  },
  {
    name: 'US pieces stand under each kind of Control',
    table: { spaces: SHUT },
    play: [usTroops(LOC, 'saigon'), usBase('saigon', 'available')],
  },
  {
    name: 'A US Base stands in Laos',
    table: { spaces: { 'central-laos': holding({ usBases: 1 }) } },
    play: [usBase('central-laos', 'saigon')],
  },
  ...toTheLimits(ruleSet),
  {
    name: 'Troops and Bases move, and none moves twice',
    table: {
      spaces: { hue: holding({ usTroops: 2, usBases: 1 }), kontum: holding({ usTroops: 1, usBases: 1 }) },
    },
    play: [
      usTroops('hue', 'kontum'),
      usTroops('hue', 'kontum'),
      usTroops('kontum', 'hue'),
      usBase('kontum', 'an-loc'),
      usBase('an-loc', 'hue'),
    ],
  },
  {
    name: 'A Base joins another, which may still move',
    table: { spaces: inEach(['hue', 'kontum'], holding({ usTroops: 1, usBases: 1 })) },
    play: [usBase('hue', 'kontum'), usBase('kontum', 'hue')],
  },
  ...[0, 1].map((left) => ({
    name: `With ${left} of each Available, a Troop and a Base go there and try to come back`,
    table: {
      outOfPlay: { usTroops: 39 - left, usBases: 5 - left },
      spaces: { hue: holding({ usTroops: 1, usBases: 1 }) },
    },
    play: [
      usTroops('hue', 'available'),
      usBase('hue', 'available'),
      usTroops('available', 'hue'),
      usBase('available', 'hue'),
    ],
  })),
  {
    name: 'The last Troops leave a Province, and others follow them in',
    table: { spaces: { pleiku: holding({ usTroops: 1, usBases: 1, vcActiveGuerrillas: 1 }) } },
    play: [
      usTroops('pleiku', 'saigon'),
      usBase('pleiku', 'saigon'),
      usTroops('available', 'pleiku'),
      usBase('available', 'pleiku'),
    ],
  },
  ...BASES.map((base) => ({
    name: `One City has ${describePieces({ [base]: 1 })}, and Saigon has two`,
    table: {
      spaces: { hue: holding({ arvnPolice: 3, [base]: 1 }), saigon: holding({ arvnPolice: 3, [base]: 2 }) },
    },
    play: [usBase('available', 'hue')],
    look: [LOC] as const,
  })),
  {
    name: 'A Base leaves a full space, and another takes its place',
    table: { spaces: { hue: holding({ arvnPolice: 1, usBases: 1, vcBases: 1 }) } },
    play: [usBase('hue', 'kontum'), usBase('available', 'hue')],
  },
];

const withdraws = (
  name: string,
  play: CoupEvent[],
  spaces: Spaces = {},
  more: Partial<Scene> = {},
): Scene => ({
  name,
  rotation: true,
  look: ['hue', 'kontum'],
  ...more,
  table: { ...more.table, spaces: { ...CAMP, ...spaces } },
  play: [...play, passBy('us'), ...(more.play ?? [])],
});
const home = (count: number): CoupEvent => usTroops('saigon', 'available', count);
const BASE_HOME = usBase('saigon', 'available');

const withdrawals: Scene[] = [
  ...upTo(6, 1).map((count) =>
    withdraws(
      `US withdraws ${counted(count, 'Troops')}`,
      [home(count)],
      {},
      { play: [withdrawal('kontum'), withdrawal('hue'), withdrawal('an-loc'), passBy('vc')] },
    ),
  ),
  ...[[], [withdrawal('kontum')]].map((shifts) =>
    withdraws(
      `VC passes with ${2 - shifts.length} Population left to shift`,
      [home(4)],
      {},
      { play: [...shifts, passBy('vc')] },
    ),
  ),
  withdraws('US withdraws a Base', [BASE_HOME]),
  withdraws('US withdraws 2 Bases', [BASE_HOME, BASE_HOME]),
  withdraws('US withdraws a Troop and a Base', [home(1), BASE_HOME]),
  withdraws('US withdraws a Troop twice, once from a LoC', [home(1), usTroops(LOC, 'available')], {
    [LOC]: holding({ usTroops: 1 }),
  }),
  withdraws('US withdraws 2 Troops, and brings in 2', [usTroops('available', 'hue', 2), home(2)]),
  withdraws('US moves pieces, and withdraws none', [
    usTroops('available', 'hue', 2),
    usTroops('saigon', 'hue', 2),
    usBase('saigon', 'hue'),
  ]),
  withdraws(
    'US withdraws the Troops that Rotation placed',
    [usTroops('casualties', 'hue', 2), usTroops('hue', 'available', 2)],
    {},
    { table: { casualties: { usTroops: 2, usActiveIrregulars: 2 } } },
  ),
  ...bothSides(MEDEVAC)
    .slice(0, 1)
    .map(([card, table]) =>
      withdraws(
        `Casualties return under ${card}, and US withdraws 1 Troop`,
        [home(1)],
        {},
        { table: { ...table, casualties: { usTroops: 3 } } },
      ),
    ),
  ...[1, 2].map((bases) =>
    withdraws(
      `US withdraws ${10 + bases} pieces, and VC tries Saigon`,
      [home(10), ...upTo(bases, 1).map(() => BASE_HOME)],
      {},
      { play: [withdrawal('saigon')] },
    ),
  ),
  ...[2, 4].map((count) =>
    withdraws(
      `US withdraws ${count} Troops, and VC may try any space`,
      [home(count)],
      {},
      { look: [...CITIES_AND_PROVINCES, LOC] },
    ),
  ),
  ...LEVELS.map((level) =>
    withdraws(
      `VC shifts a Province at ${LEVEL_NAMES[level]} twice, with Terror there and no Resources`,
      [home(6)],
      { pleiku: { supportOpposition: level, terror: 1 } },
      { table: { vcResources: 0 }, play: [withdrawal('pleiku'), withdrawal('pleiku')] },
    ),
  ),
];

const goingHome = [home(4), BASE_HOME].map((move) =>
  withdraws(
    `US sends ${'count' in move ? '4 Troops' : 'a Base'} to Available, and its pass ends Commitment`,
    [move],
    {},
    { rotation: false, play: [withdrawal('kontum')] },
  ),
);

/** Scenes that Great Society plays too. */
export const commitments = (ruleSet: RuleSet): Scene[] => [
  ...casualties(ruleSet),
  ...moves(ruleSet),
  ...[...withdrawals, ...goingHome].filter(fitsTheLimits(ruleSet)),
];

function afterAgitation({ levelsPerSpace, agitationCost }: RuleSet): Scene {
  // A fourth shift would leave no level for Withdrawal.
  const shifts = Math.min(levelsPerSpace, 3);
  return withdraws(
    `VC shifts a space in Withdrawal that it agitated ${['once', 'twice', 'three times'][shifts - 1]}`,
    [...upTo(shifts, 1).map(() => shift('vc', 'pleiku')), home(2)],
    { pleiku: holding({ vcBases: 1 }, { supportOpposition: 'activeSupport' }) },
    {
      at: 'agitateVC',
      table: { vcResources: resourcesFor(shifts * agitationCost, 10) },
      play: [withdrawal('pleiku')],
    },
  );
}

export const commitment = (ruleSet: RuleSet): Topic => ({
  rule: '6.5',
  scenes: [
    ...commitments(ruleSet).map((scene): Scene => ({ ...scene, at: 'rotation' })),
    {
      name: 'Redeploy changes Control in four spaces, and Commitment freezes it anew',
      table: {
        casualties: { usTroops: 1 },
        spaces: {
          hue: holding({}),
          pleiku: holding({ arvnTroops: 1 }),
          kontum: holding({ arvnPolice: 1 }),
          'quang-tri': holding({ usTroops: 2, nvaBases: 1 }),
          'north-vietnam': holding({ nvaTroops: 1 }),
        },
      },
      at: 'redeployARVNTroops',
      play: [
        arvnTroops('pleiku', 'hue'),
        police('kontum', 'saigon'),
        nvaTroops('north-vietnam', 'quang-tri'),
        usTroops('casualties', 'hue'),
        usTroops('available', 'hue'),
      ],
    },
    ...[afterAgitation(ruleSet)].filter(fitsTheLimits(ruleSet)),
  ],
});
