import { toBoard } from '../../../board/board.js';
import { BORROWED_PHASES } from '../../../board/borrowed-phases.js';
import { KY } from '../../../board/cards.js';
import { markersLeft } from '../../../board/counts.js';
import type { PositionInput } from '../../../board/position.js';
import { ruleSetOf, type Rules } from '../../../board/rule-sets.js';
import { holding, inEach, shaded, unshaded, type Table } from '../scenes/scene.js';
import { FAILED_ATTEMPT, KOMER, layTable, MEDEVAC, ORISKANY, PROVINCES } from '../scenes/table.js';
import { IN_EVERY_STEP, LIMITS } from './play.js';

const together = (one: Table, other: Table): Table => ({
  ...one,
  ...other,
  cards: { ...one.cards, ...other.cards },
  momentum: [...(one.momentum ?? []), ...(other.momentum ?? [])],
  spaces: { ...one.spaces, ...other.spaces },
});

/** Every table that takes one answer from each list. */
function combined(...lists: Table[][]): Table[] {
  return lists.reduce((tables, list) =>
    tables.flatMap((table) => list.map((answer) => together(table, answer))),
  );
}

// Each list answers one thing that the chart's branches ask, in every way. A table takes one answer from each list.

const NO: Table = {};

/** `cardIsFailedAttempt` */
const COUP_CARD: Table[] = [NO, { cards: { played: FAILED_ATTEMPT } }];

/** `kyRaisesCost` and `leaderIsIgnored`. A new leader covers the old one, so on such a card Ky has to be that card. */
const OLD_LEADER: Table[] = [NO, { leaders: [KY] }, { leaders: [KY], leaderFlipped: true }];
const LEADER: Table[] = [NO, { cards: { played: KY } }, ...combined(COUP_CARD.slice(1), OLD_LEADER)];

/** `cardSetsCost` */
const DISCOUNT: Table[] = [NO, { momentum: [unshaded(KOMER)] }];

/** `noLoCIsDue` and `markersSuffice`. Terror in Phuoc Long stands for as much as leaves one marker. */
const AMBUSH = holding({ vcActiveGuerrillas: 1 });
const SABOTAGE: Table[] = [
  NO,
  { spaces: { 'loc-saigon-can-tho': AMBUSH } },
  { spaces: { 'loc-saigon-can-tho': AMBUSH, 'loc-hue-da-nang': AMBUSH, 'phuoc-long': { terror: 1 } } },
];

/** `trailIsAtZero`, `trailIsAtFour`, `coinControlsLaosOrCambodia` and `cardHoldsTrail` */
const TRAIL = combined(
  [{ trail: 1 }, { trail: 0 }, { trail: 4 }],
  [NO, { spaces: { 'central-laos': holding({ usTroops: 1, arvnActiveRangers: 1 }) } }],
  [NO, { momentum: [shaded(ORISKANY)] }],
);

/** `cardSparesTroops` */
const CASUALTIES: Table[] = [NO, { momentum: [unshaded(MEDEVAC)] }];

/** `coupIsFinal` */
const FINAL: Table = { cards: { coupsLeft: 1 } };

/** `aFactionHasWon`, whichever factions the rule set lets win: US with ARVN, NVA, or VC. */
const WINNER: Table[] = [
  { patronage: 75, outOfPlay: {}, spaces: { saigon: { supportOpposition: 'activeSupport' } } },
  { spaces: inEach(PROVINCES.slice(-8), holding({ nvaBases: 1 })) },
  { spaces: inEach(PROVINCES, { supportOpposition: 'activeOpposition' }) },
];

/** `cardRunsDesertion`, `cardRunsCommitment` and who sits out */
const EVENT_CARD: Table[] = BORROWED_PHASES.map(({ card }) => ({ cards: { played: card } }));

function withOneMarkerLeft(table: PositionInput): PositionInput {
  const terror = table.spaces?.['phuoc-long']?.terror;
  if (!terror) return table;
  return {
    ...table,
    spaces: { ...table.spaces, 'phuoc-long': { terror: terror + markersLeft(toBoard(table)) - 1 } },
  };
}

/** The tables from which every way under this rule set can be played. */
export function tablesFor(rules: Rules): PositionInput[] {
  /** `roundIsAllowed` */
  const tooSoon: Table = { cards: { consecutiveCoupRounds: ruleSetOf(rules).coupPlan.maxConsecutiveRounds } };
  const answers = [
    ...combined([...CASUALTIES, FINAL], LEADER, DISCOUNT, SABOTAGE, TRAIL),
    ...combined(COUP_CARD, WINNER),
    ...combined([tooSoon], COUP_CARD, [NO, FINAL]),
    ...combined(EVENT_CARD, CASUALTIES, OLD_LEADER),
  ];
  // The limits decide no branch, so the tables take them in turn.
  return answers.map((answer, index) => {
    const table = [IN_EVERY_STEP, LIMITS[index % LIMITS.length] as Table, answer].reduce(together);
    return { ...withOneMarkerLeft(layTable(table)), rules };
  });
}
