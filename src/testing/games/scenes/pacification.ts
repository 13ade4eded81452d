import { KY } from '../../../board/cards.js';
import { factionName, PAIRS, type CoinFaction } from '../../../board/factions.js';
import { LEVEL_NAMES, LEVELS } from '../../../board/levels.js';
import { PIECE_IDS, type PieceCounts } from '../../../board/pieces.js';
import type { SpacePosition } from '../../../board/position.js';
import type { RuleSet } from '../../../board/rule-sets.js';
import { CITIES, LOCS, placeName, SPACE_IDS, SPACES, type SpaceId } from '../../../board/spaces.js';
import { TRACKS } from '../../../board/tracks.js';
import { counted, describePieces } from '../../../board/phrases.js';
import { passBy } from '../../../state/events.js';
import { around, distinct, withTerror } from './figures.js';
import {
  holding,
  inEach,
  inRuns,
  removeTerror,
  shaded,
  shift,
  upTo,
  type Scene,
  type Spaces,
  type Table,
  type Topic,
} from './scene.js';
import {
  bothSides,
  FAILED_ATTEMPT,
  KHANH,
  KINDS_OF_SPACE,
  KOMER,
  MANDATE,
  PROVINCES,
  THIEU,
  YOUNG_TURKS,
} from './table.js';

/** A space that US and ARVN can both pacify. */
export const garrison = (markers?: SpacePosition): SpacePosition =>
  holding({ usTroops: 1, arvnTroops: 1, arvnPolice: 1 }, markers);

/** The spaces that US and ARVN may pacify, and two more. */
export const spacesToTry = ({ pacifiedSpaces }: RuleSet): SpaceId[] =>
  [...CITIES, ...PROVINCES].slice(0, pacifiedSpaces + 2);

const RICH = { arvnResources: 60 };
const BOTH_PASS = [passBy('us'), passBy('arvn')];

/** With every LoC that has Econ sabotaged, Total Econ is 0 and ARVN can be poor. */
const NO_ECON: Spaces = inEach(
  LOCS.filter((id) => SPACES[id].econ > 0),
  { sabotage: true },
);

/** Each set of pieces in a Province of its own, for both factions to try. */
export function sideBySide(stacks: readonly PieceCounts[], play: Scene['play']): Scene[] {
  return inRuns(stacks, 3).map((run) => ({
    name: `Provinces hold ${run.map(describePieces).join('; ')}`,
    table: {
      spaces: Object.fromEntries(
        run.map((pieces, index) => [PROVINCES[index], holding(pieces, { terror: 1 })]),
      ),
    },
    play,
  }));
}

const where: Scene[] = [
  ...sideBySide(
    [
      ...PIECE_IDS.map((piece) => ({ arvnPolice: 2, [piece]: 1 })),
      ...PIECE_IDS.map((piece) => ({ usTroops: 1, arvnTroops: 1, [piece]: 1 })),
      ...[2, 3, 4].map((nvaTroops) => ({ usTroops: 1, arvnTroops: 1, arvnPolice: 1, nvaTroops })),
      ...[1, 2].map((vcActiveGuerrillas) => ({
        usTroops: 1,
        arvnTroops: 1,
        arvnPolice: 1,
        vcBases: 1,
        vcActiveGuerrillas,
      })),
    ],
    BOTH_PASS,
  ),
  ...inRuns(
    SPACE_IDS.filter((id) => id !== 'north-vietnam'),
    16,
  ).map((run) => ({
    name: `Garrisons stand from ${placeName(run[0] ?? 'hue')} to ${placeName(run.at(-1) ?? 'hue')}`,
    table: { spaces: inEach(run, garrison()) },
    play: BOTH_PASS,
  })),
  {
    name: 'A garrison stands on a sabotaged LoC',
    table: { spaces: { 'loc-hue-da-nang': garrison({ sabotage: true }) } },
    play: BOTH_PASS,
  },
  ...KINDS_OF_SPACE.filter((id) => SPACES[id].kind !== 'loc' && id !== 'north-vietnam').map((id) => ({
    name: `${placeName(id)} has a garrison and 2 Terror`,
    table: { spaces: { [id]: garrison({ terror: 2 }) } },
    play: [removeTerror('us', id), removeTerror('arvn', id), shift('arvn', id)],
  })),
];

const levels = ({ levelsPerSpace }: RuleSet): Scene[] =>
  LEVELS.flatMap((level) =>
    (level === 'activeOpposition' ? [0, 1, 3] : level === 'activeSupport' ? [0, 1] : [0]).map(
      (terror): Scene => ({
        name: `Hue is at ${LEVEL_NAMES[level]} with ${terror} Terror`,
        table: { ...RICH, spaces: { hue: garrison({ supportOpposition: level, terror }) } },
        ...(terror > 1
          ? {
              play: [
                ...upTo(terror).map(() => removeTerror('us', 'hue')),
                shift('us', 'hue'),
                ...upTo(levelsPerSpace, 1).map(() => shift('arvn', 'hue')),
              ],
            }
          : { explore: ['pacifyUS', 'pacifyARVN'] }),
      }),
    ),
  );

const spaceLimit = (tried: SpaceId[], most: number): Scene[] =>
  [shift, removeTerror].flatMap((step) =>
    upTo(most).map((spaces) => ({
      name: `US ${step === shift ? 'shifts' : 'removes Terror in'} ${counted(spaces, 'spaces')}, and ARVN tries the rest`,
      table: { ...RICH, spaces: step === shift ? inEach(tried, garrison()) : withTerror(tried, garrison()) },
      play: [
        ...tried.slice(0, spaces).map((id) => step('us', id)),
        ...tried.slice(spaces).map((id) => step('arvn', id)),
      ],
    })),
  );

const underMandate = (tried: SpaceId[], most: number): Scene[] =>
  bothSides(MANDATE).flatMap(([card, table]) => [
    ...[shift, removeTerror].map((step) => ({
      name: `Under ${card}, ARVN ${step === shift ? 'shifts' : 'removes Terror'} twice in a space, then tries others`,
      table: { ...table, spaces: inEach(tried.slice(0, 3), garrison({ terror: step === shift ? 0 : 2 })) },
      play: [step('arvn', 'hue'), step('arvn', 'hue'), step('arvn', 'kontum')],
    })),
    ...(['hue', tried[most]] as SpaceId[]).flatMap((first) =>
      distinct([Math.min(2, most), most]).map((spaces) => ({
        name: `Under ${card}, US pacifies ${counted(spaces, 'spaces')}, and ARVN starts in ${first === 'hue' ? 'one of them' : 'another'}`,
        table: { ...RICH, ...table, spaces: inEach(tried, garrison()) },
        play: [
          ...tried.slice(0, spaces).map((id) => shift('us', id)),
          shift('arvn', first),
          shift('arvn', 'da-nang'),
        ],
      })),
    ),
  ]);

/** Scenes that Honolulu Conference and APC play too. */
export const levelsAndSpaces = (ruleSet: RuleSet): Scene[] => [
  ...levels(ruleSet),
  ...spaceLimit(spacesToTry(ruleSet), ruleSet.pacifiedSpaces),
  ...underMandate(spacesToTry(ruleSet), ruleSet.pacifiedSpaces),
];

/** Scenes that APC plays too. */
export const sharing = (tried: SpaceId[], most: number): Scene[] => [
  ...upTo(most, 1).map((spaces) => ({
    name: `US pacifies ${counted(spaces, 'spaces')}, and ARVN starts in the same`,
    table: { ...RICH, spaces: { ...inEach(tried, garrison()), hue: garrison({ terror: 4 }) } },
    play: [
      removeTerror('us', 'hue'),
      ...tried.slice(1, spaces).map((id) => shift('us', id)),
      removeTerror('us', 'hue'),
      removeTerror('arvn', 'hue'),
      ...tried.slice(1).map((id) => shift('arvn', id)),
      removeTerror('arvn', 'hue'),
    ],
  })),
  ...PAIRS.coin.map((faction) => ({
    name: `${factionName(faction)} takes two steps in each space`,
    table: { arvnResources: 75, spaces: inEach(tried.slice(0, most + 1), garrison()) },
    play: tried.slice(0, most + 1).flatMap((id) => [shift(faction, id), shift(faction, id)]),
  })),
];

const failedUnder = (leaders: number[], leaderFlipped = false): Table => ({
  cards: { played: FAILED_ATTEMPT },
  leaders,
  leaderFlipped,
});

const LEADERS: [string, Table][] = [
  ['Thieu leads', {}],
  ['Khanh leads', { cards: { played: KHANH } }],
  ['the Young Turks lead', { cards: { played: YOUNG_TURKS } }],
  ['Ky is played', { cards: { played: KY } }],
  ['Ky is played on a flipped leader', { cards: { played: KY }, leaders: [THIEU], leaderFlipped: true }],
  ['Ky still leads', failedUnder([KY, THIEU])],
  ['Ky leads, flipped', failedUnder([KY], true)],
  ['Ky is under another leader', failedUnder([THIEU, KY])],
  ['Ky is under a flipped leader', failedUnder([THIEU, KY], true)],
  ['Thieu replaces Ky', { leaders: [KY] }],
  ['the box has no leader', failedUnder([])],
];

const everyStep = [
  removeTerror('us', 'hue'),
  shift('us', 'hue'),
  removeTerror('arvn', 'kontum'),
  shift('arvn', 'kontum'),
  shift('vc', 'pleiku'),
];

const costs: Scene[] = [['', {}] as [string, Table], ...bothSides(KOMER)].flatMap(([card, momentum]) =>
  LEADERS.map(([leader, table]) => ({
    name: `Each faction buys a step while ${leader}${card && `, under ${card}`}`,
    table: {
      ...table,
      ...momentum,
      spaces: { ...inEach(['hue', 'kontum'], garrison({ terror: 1 })), pleiku: holding({ vcBases: 1 }) },
    },
    play: everyStep,
  })),
);

const oneStep = (faction: CoinFaction, [under, table]: [string, Table]): Scene => ({
  name: `${factionName(faction)} shifts one space${under}`,
  table: { ...table, spaces: { hue: garrison() } },
  play: [shift(faction, 'hue')],
});

const PRICES: [string, Table][] = [
  ['', {}],
  [' under Ky', { cards: { played: KY } }],
  ...bothSides(KOMER).map(([card, table]): [string, Table] => [` under ${card}`, table]),
];

/** The most that US can spend in a round: all that ARVN can hold, less the whole of Total Econ. */
const MOST_TO_SPEND = TRACKS.arvnResources.max - TRACKS.totalEcon.max;

/** Where the Resources run out before the spaces do, only another price can show the limit on spaces. */
function atOtherPrices(ruleSet: RuleSet): Scene[] {
  const { pacifiedSpaces, pacificationCost } = ruleSet;
  if ((pacifiedSpaces + 1) * pacificationCost <= MOST_TO_SPEND) return [];
  return PRICES.slice(1).flatMap(([price, table]) =>
    spaceLimit(spacesToTry(ruleSet), pacifiedSpaces).map((scene) => ({
      ...scene,
      name: scene.name + price,
      table: { ...scene.table, ...table },
    })),
  );
}

/** The Resources to spare are each price, Komer's 1 included, and one either side of it. */
const spending = (
  { pacificationCost, kyCost }: RuleSet,
  faction: CoinFaction,
  above: string,
  spaces: Spaces,
  prices = PRICES,
): Scene[] =>
  prices.flatMap(([price, table]) =>
    around(1, pacificationCost, kyCost).map((arvnResources) => ({
      name: `${factionName(faction)} pacifies${price} with ${counted(arvnResources, 'Resources')} ${above}`,
      table: {
        ...table,
        aid: 0,
        arvnResources,
        spaces: { ...spaces, hue: garrison(), kontum: garrison({ terror: 1 }) },
      },
      play: [shift(faction, 'hue'), shift(faction, 'hue')],
    })),
  );

export const pacification = (ruleSet: RuleSet): Topic => ({
  rule: '6.3.1',
  scenes: [
    ...PAIRS.coin.flatMap((faction) => PRICES.map((price) => oneStep(faction, price))),
    oneStep('us', [' under a flipped Ky', failedUnder([KY], true)]),
    {
      ...oneStep('arvn', [' under shaded Mandate of Heaven, and tries another', {}]),
      table: { capabilities: [shaded(MANDATE)], spaces: inEach(['hue', 'kontum'], garrison()) },
    },
    ...where,
    ...levelsAndSpaces(ruleSet),
    ...atOtherPrices(ruleSet),
    ...sharing(spacesToTry(ruleSet), ruleSet.pacifiedSpaces),
    ...costs,
    ...spending(ruleSet, 'us', 'above Total Econ', {}),
    ...spending(
      ruleSet,
      'us',
      'above a Total Econ that Sabotage has lowered',
      inEach(LOCS.slice(3, 9), { sabotage: true }),
      PRICES.slice(0, 1),
    ),
    ...spending(ruleSet, 'arvn', 'left', NO_ECON),
    {
      name: 'ARVN spends below Total Econ',
      table: { aid: 0, arvnResources: 1, spaces: { hue: garrison() } },
      play: [shift('arvn', 'hue'), shift('arvn', 'hue')],
    },
  ],
});
