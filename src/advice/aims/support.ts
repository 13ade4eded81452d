import type { Faction } from '../../board/factions.js';
import { playerOf, type Scores } from '../../board/scores.js';
import { CITIES_AND_PROVINCES, type SpaceId } from '../../board/spaces.js';
import { limitsOf } from '../../host/question.js';
import { factionToAct } from '../../host/step.js';
import type { GameSnapshot } from '../../machines/index.js';
import { agitationSpacesLeft, arvnSpacesLeft, pacificationSpacesLeft } from '../../state/allowances.js';
import type { CoupEvent } from '../../state/events.js';
import { linesIn, gainsOf, stepsAffordable, type SpaceLine, type Payer } from '../space-lines.js';
import { bestPlan } from '../search/knapsack.js';
import { minus, type Vector } from '../search/vectors.js';
import { allowWork } from '../search/work.js';

// Given: a step of Pacification, Agitation or Withdrawal, and what is wanted of the scores.
// Finds: the line that gives the most of that, at the least cost.
// Exact because `linesIn` gives all that can be done in a space, and spaces share only Resources, the limits on
// spaces and Withdrawal's Population, which the knapsack carries.

/** What a change of the scores is worth, the weightiest figure first. */
export type Aim = (gains: Scores) => Vector;

/** What is left of each limit that the spaces share, but for Resources. */
function roomAt({ context }: GameSnapshot): Vector {
  const forARVN = Math.min(arvnSpacesLeft(context), context.board.ruleSet.pacifiedSpaces);
  return [context.tally.budget, pacificationSpacesLeft(context), forARVN, agitationSpacesLeft(context)];
}

export interface Shifts {
  events: CoupEvent[];
  /** Resources, or in Withdrawal the Population shifted. */
  cost: number;
  /** The lines in each space that is open. */
  open: { space: SpaceId; lines: SpaceLine[] }[];
}

/** The best line by this aim, and then by the least cost and the fewest steps. It has no pass. */
export function bestShifts(start: GameSnapshot, aim: Aim): Shifts {
  const { cost: stepCost = 0 } = limitsOf(start);
  const room = roomAt(start);
  const open = CITIES_AND_PROVINCES.map((space) => ({ space, lines: linesIn(start, space) })).filter(
    ({ lines }) => lines.length > 1,
  );
  const spaces = open.map(({ lines }) =>
    lines.map((line) => {
      const steps = line.events.length;
      const population = start.context.tally.budget - line.end.context.tally.budget;
      const cost = steps * stepCost + population;
      return {
        uses: [steps, ...minus(room, roomAt(line.end))],
        points: [...aim(gainsOf(start, line)), cost, steps],
        move: line.events,
      };
    }),
  );
  // A house rule may have let play go past a limit.
  const limits = [
    stepsAffordable(start, factionToAct(start) as Payer),
    ...room.map((left) => Math.max(left, 0)),
  ];
  // More of each figure of the aim, then less cost and fewer steps.
  const wishes = [...aim({ us: 0, arvn: 0, nva: 0, vc: 0 }).map(() => 1), -1, -1];
  const { points, moves } = bestPlan(spaces, limits, wishes, allowWork());
  return { events: moves.flat(), cost: points.at(-2) as number, open };
}

const AIMS: Partial<Record<Faction, Aim>> = {
  us: ({ us, vc }) => [us - vc, us],
  arvn: ({ us, vc }) => [0 - us, 0 - vc],
  vc: ({ us, vc }) => [vc - us, vc],
};

/** The greatest swing for US or VC. ARVN plays for US if one player runs both, and otherwise only against VC. */
export function shiftsByAims(snapshot: GameSnapshot): CoupEvent[] {
  const faction = factionToAct(snapshot);
  const side = playerOf(snapshot.context.board, faction).includes('us') ? 'us' : faction;
  return bestShifts(snapshot, AIMS[side] as Aim).events;
}
