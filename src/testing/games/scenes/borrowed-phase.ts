import { cardName, KY, titleOf } from '../../../board/cards.js';
import { factionName, PAIRS } from '../../../board/factions.js';
import type { RuleSet } from '../../../board/rule-sets.js';
import type { SpaceId } from '../../../board/spaces.js';
import { passBy, type CoupEvent, type EventOf } from '../../../state/events.js';
import { commitments } from './commitment.js';
import { DESERTERS } from './desertion.js';
import { around, distinct, inWords, outOfPlayBeside, resourcesFor, troopsIfAny } from './figures.js';
import { withMargins } from './margins.js';
import { garrison, levelsAndSpaces, sharing, spacesToTry } from './pacification.js';
import {
  BORROW,
  END_CARD,
  holding,
  inEach,
  removeTerror,
  shift,
  unshaded,
  usTroops,
  type Scene,
  type Table,
  type Topic,
} from './scene.js';
import {
  APC,
  bothSides,
  ECON,
  GREAT_SOCIETY,
  HONOLULU,
  KHANH,
  KOMER,
  MEDEVAC,
  MIGS,
  THIEU,
  TO_QUOC,
} from './table.js';

/** A scene of the round, played on an Event card instead. */
const on =
  (played: number, borrow: EventOf<'borrowPhase'> = BORROW) =>
  (scene: Scene): Scene => ({
    ...scene,
    name: `${titleOf(played)}${borrow.faction ? ` for ${factionName(borrow.faction)}` : ''}: ${scene.name}`,
    table: { ...scene.table, cards: { played, ...scene.table.cards } },
    play: [borrow, ...(scene.play ?? [])],
  });

/** A table on which anything else of a round would show: a win, Sabotage, earnings, Aid or Reset. */
const UNTIDY: Table = withMargins(
  {
    cards: { upcoming: [1], coupsLeft: 1 },
    trail: 4,
    ineligible: ['nva'],
    leaders: [KHANH],
    leaderFlipped: true,
    momentum: [unshaded(MEDEVAC)],
    capabilities: [unshaded(MIGS)],
    casualties: { usTroops: 3 },
    spaces: {
      hue: holding({ vcActiveGuerrillas: 1 }, { terror: 1 }),
      'central-laos': holding({ usTroops: 1 }),
      pleiku: holding({ arvnTroops: 3 }),
    },
  },
  { arvn: 5 },
);

const wholeCard = (...between: CoupEvent[]): Scene => ({
  name: 'The phase is played once, and nothing else of a round',
  table: UNTIDY,
  play: [...between, END_CARD],
});

const PRICES: [string, Table][] = [
  ['no leader', {}],
  ['Ky', { leaders: [KY] }],
  ['a flipped Ky', { leaders: [KY], leaderFlipped: true }],
  ['Thieu over Ky', { leaders: [THIEU, KY] }],
  ...bothSides(KOMER),
  ['Ky and Komer', { leaders: [KY], momentum: [unshaded(KOMER)] }],
];

const buying = (name: string, table: Table): Scene => ({
  name,
  table: { ...table, spaces: inEach(['hue', 'kontum'], garrison({ terror: 1 })) },
  play: [
    removeTerror('us', 'hue'),
    shift('us', 'hue'),
    removeTerror('arvn', 'kontum'),
    shift('arvn', 'kontum'),
  ],
});

const pacifying = (ruleSet: RuleSet): Scene[] => [
  ...levelsAndSpaces(ruleSet),
  ...PRICES.map(([under, table]) =>
    buying(`Steps are bought under ${under}`, {
      arvnResources: resourcesFor(ECON + 2 * Math.max(ruleSet.pacificationCost, ruleSet.kyCost), 20),
      ...table,
    }),
  ),
  ...distinct([0, 1, ...around(ruleSet.pacificationCost, ECON + ruleSet.pacificationCost)]).map(
    (arvnResources) =>
      buying(`ARVN has ${arvnResources} Resources, and Total Econ is marked at ${ECON}`, { arvnResources }),
  ),
  {
    name: 'Spaces lack Control, Police or Troops',
    table: {
      spaces: {
        hue: holding({ usTroops: 1, arvnTroops: 1, arvnPolice: 1, nvaTroops: 3 }),
        kontum: holding({ usTroops: 1, arvnTroops: 1 }),
        saigon: holding({ arvnPolice: 1 }),
        pleiku: holding({ vcBases: 1 }),
      },
    },
    play: [shift('vc', 'pleiku'), passBy('us'), passBy('arvn')],
  },
  wholeCard(passBy('us'), passBy('arvn')),
];

const BY = PAIRS.coin.map((faction): EventOf<'borrowPhase'> => ({ type: 'borrowPhase', faction }));

function threeInARow(ruleSet: RuleSet): Scene {
  const tried = spacesToTry(ruleSet);
  const [second, third] = tried.slice(-2) as [SpaceId, SpaceId];
  return {
    name: 'Honolulu Conference and a Coup Round follow, each with its own counts and cost',
    table: {
      cards: { upcoming: [HONOLULU, THIEU] },
      arvnResources: resourcesFor(ECON + 5 * ruleSet.pacificationCost, 40),
      spaces: inEach(tried, garrison({ supportOpposition: 'activeOpposition' })),
    },
    play: [
      ...tried.slice(0, -2).map((id) => shift('us', id)),
      END_CARD,
      ...BY,
      shift('us', second),
      shift('us', 'hue'),
      shift('us', 'hue'),
      END_CARD,
      shift('us', third),
      shift('arvn', 'hue'),
    ],
    to: 'awaitingCard',
  };
}

export const borrowedPacification = (ruleSet: RuleSet): Topic => ({
  rule: '6.3.1',
  scenes: [
    ...[...BY.map((borrow) => on(HONOLULU, borrow)), on(APC)].flatMap((card) => pacifying(ruleSet).map(card)),
    ...[...sharing(spacesToTry(ruleSet), ruleSet.pacifiedSpaces), threeInARow(ruleSet)].map(on(APC)),
  ],
});

export function borrowedCommitment(ruleSet: RuleSet): Topic {
  const { committedTroops: troops } = ruleSet;
  return {
    rule: '6.5',
    scenes: [
      ...commitments(ruleSet),
      wholeCard(usTroops('central-laos', 'saigon'), usTroops('available', 'central-laos'), passBy('us')),
      {
        name: `A Coup Round follows, with its own ${inWords(troops, 'Troops')}`,
        table: { cards: { upcoming: [THIEU] }, outOfPlay: outOfPlayBeside(troops + 1) },
        play: [
          ...troopsIfAny('available', 'saigon', troops),
          END_CARD,
          ...troopsIfAny('saigon', 'hue', troops),
        ],
      },
    ].map(on(GREAT_SOCIETY)),
  };
}

export const borrowedDesertion: Topic = { rule: '2.4', scenes: [...DESERTERS, wholeCard()].map(on(TO_QUOC)) };

export const otherEvents: Topic = {
  rule: '2.3.7',
  scenes: [
    ...[1, 38, 58, 90, 116].map((played) => ({
      name: `${cardName(played)} is asked for a phase`,
      table: { cards: { played, upcoming: [GREAT_SOCIETY] } },
      play: [BORROW],
    })),
    ...[HONOLULU, GREAT_SOCIETY, TO_QUOC, APC].map((played) => ({
      name: `${cardName(played)} ends without its phase`,
      table: { cards: { played }, casualties: { usTroops: 3 }, spaces: { hue: holding({ arvnPolice: 3 }) } },
      play: [END_CARD],
    })),
  ],
};
