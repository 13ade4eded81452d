import { BORROWED_PHASES } from '../../../board/borrowed-phases.js';
import type { PositionInput } from '../../../board/position.js';
import { ruleSetOf, type Rules } from '../../../board/rule-sets.js';
import {
  DISCOUNT,
  FAILED,
  FINAL,
  FLIPPED_KY,
  IN_CAMBODIA,
  MARKERS_SHORT,
  SABOTAGE,
  TRAIL_HELD,
  trailAt,
  TROOPS_SPARED,
  under,
  UNDER_KY,
  type Circumstance,
} from '../circumstances.js';
import { holding, inEach, type Table } from '../scenes/scene.js';
import { layTable, PROVINCES } from '../scenes/table.js';
import { IN_EVERY_STEP, AT_THE_LIMITS } from './moves.js';

/** The circumstances that answer one thing that the chart's branches ask, in one way. */
type Answer = Circumstance[];

/** Every way to take one answer from each list. */
const combined = (...lists: Answer[][]): Answer[] =>
  lists.reduce((answers, list) =>
    answers.flatMap((earlier) => list.map((answer) => [...earlier, ...answer])),
  );

const noneOr = (...circumstances: Circumstance[]): Answer[] => [[], ...circumstances.map((one) => [one])];

/** `kyRaisesCost` and `leaderIsIgnored`. A new leader covers the old one, so on such a card Ky has to be that card. */
const OLD_LEADER = noneOr(UNDER_KY, FLIPPED_KY);
const LEADER = [...noneOr(UNDER_KY), ...combined([[FAILED]], OLD_LEADER)];

/** `trailIsAtZero`, `trailIsAtFour`, `coinControlsLaosOrCambodia` and `cardHoldsTrail` */
const TRAIL = combined(
  [1, 0, 4].map((trail) => [trailAt(trail)]),
  noneOr(IN_CAMBODIA),
  noneOr(TRAIL_HELD),
);

/** `aFactionHasWon`, whichever factions the rule set lets win: US with ARVN, NVA, or VC. */
const WINNERS: Table[] = [
  { patronage: 75, outOfPlay: {}, spaces: { saigon: { supportOpposition: 'activeSupport' } } },
  { spaces: inEach(PROVINCES.slice(-8), holding({ nvaBases: 1 })) },
  { spaces: inEach(PROVINCES, { supportOpposition: 'activeOpposition' }) },
];

/** `cardRunsDesertion`, `cardRunsCommitment` and who sits out */
const EVENT_CARD = BORROWED_PHASES.map(({ card }): Answer => [{ table: { cards: { played: card } } }]);

const together = (one: Table, other: Table): Table => ({
  ...one,
  ...other,
  spaces: { ...one.spaces, ...other.spaces },
});

/** The tables from which every way under this rule set can be played. */
export function tablesFor(rules: Rules): PositionInput[] {
  /** `roundIsAllowed` */
  const tooSoon = {
    table: { cards: { consecutiveCoupRounds: ruleSetOf(rules).coupPlan.maxConsecutiveRounds } },
  };
  const answers = [
    ...combined(
      noneOr(TROOPS_SPARED, FINAL),
      LEADER,
      noneOr(DISCOUNT),
      TRAIL,
      noneOr(SABOTAGE, MARKERS_SHORT),
    ),
    ...combined([[tooSoon]], noneOr(FAILED), noneOr(FINAL)),
    ...combined(EVENT_CARD, noneOr(TROOPS_SPARED), OLD_LEADER),
  ];
  const tables = [
    // The limits decide no branch, so the tables take them in turn.
    ...answers.map((answer, index) =>
      answer.reduce(under, together(IN_EVERY_STEP, AT_THE_LIMITS[index % AT_THE_LIMITS.length] as Table)),
    ),
    ...noneOr(FAILED).flatMap((answer) =>
      WINNERS.map((winner) => answer.reduce(under, together(IN_EVERY_STEP, winner))),
    ),
  ];
  return tables.map((table) => ({ ...layTable(table), rules }));
}
