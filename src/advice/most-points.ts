import type { Faction } from '../board/factions.js';
import { CITIES_AND_PROVINCES, type SpaceId } from '../board/spaces.js';
import { limitsOf } from '../host/limits.js';
import { nodeOf, stepOf } from '../host/step.js';
import type { Step } from '../trace/steps.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import { coursesIn, gainOf, stepsAffordable, type Payer } from './courses.js';
import { refuseHouseRules } from './house-rules.js';
import { bestPlans, type Option, type Plan } from './knapsack.js';
import { actorOf } from './play.js';
import { minus, type Vector } from './vectors.js';
import { allowWork } from './work.js';

/** The most that a step can still add to a score, by the cheapest line. */
export interface MostPoints {
  gain: number;
  /** Resources, or in Withdrawal the Population shifted. */
  cost: number;
  /** The line, without a pass. */
  events: CoupEvent[];
}

/** A step's best line, and the spaces open to it, each with the most that it could give alone. */
export interface Chances extends MostPoints {
  spaces: { space: SpaceId; gain: number }[];
}

/** More points, then less cost, then fewer steps. */
const WISHES = [1, -1, -1];

const byWishes = (a: Plan<unknown>, b: Plan<unknown>): number =>
  minus(b.points, a.points)
    .map((more, kind) => more * (WISHES[kind] as number))
    .find(Boolean) ?? 0;

/** What the acting faction's step can add to the score of `scorer`. */
export function chancesAt(start: GameSnapshot, scorer: Faction): Chances {
  const { cost: stepCost = 0, spacesLeft = 0, budget = 0 } = limitsOf(start);

  function optionsIn(space: SpaceId): Option<CoupEvent[]>[] {
    return coursesIn(start, space).map((course) => {
      const steps = course.events.length;
      const left = steps ? limitsOf(course.end) : { spacesLeft, budget };
      const population = budget - (left.budget ?? 0);
      return {
        uses: [steps, spacesLeft - (left.spacesLeft ?? 0), population],
        points: [gainOf(start, course, scorer), steps * stepCost + population, steps],
        move: course.events,
      };
    });
  }

  const open = CITIES_AND_PROVINCES.map((space) => ({ space, options: optionsIn(space) })).filter(
    ({ options }) => options.length > 1,
  );
  const limits: Vector = [stepsAffordable(start, actorOf(start) as Payer), spacesLeft, budget];
  const plans = bestPlans(
    open.map(({ options }) => options),
    limits,
    WISHES,
    allowWork(),
  );
  const [{ points, moves }] = plans.sort(byWishes) as [Plan<CoupEvent[]>];
  const [gain, cost] = points as [number, number];
  const spaces = open.map(({ space, options }) => ({
    space,
    gain: Math.max(...options.map((option) => option.points[0] as number)),
  }));
  return { gain, cost, events: moves.flat(), spaces };
}

const SCORING_STEPS: readonly Step[] = ['pacifyUS', 'agitateVC', 'withdrawal'];

/**
 * The most that the acting faction can still add to its own score in this step, by the cheapest line.
 * Undefined except at `pacifyUS`, `agitateVC` and `withdrawal`.
 * @throws {AdviceError} if a house rule replaces a guard or an action of the step.
 */
export function mostPoints(snapshot: GameSnapshot): MostPoints | undefined {
  if (!SCORING_STEPS.includes(stepOf(snapshot))) return undefined;
  refuseHouseRules(snapshot, [nodeOf(snapshot)]);
  const { spaces, ...most } = chancesAt(snapshot, actorOf(snapshot));
  return most;
}
