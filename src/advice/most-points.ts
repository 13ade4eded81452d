import type { Faction } from '../board/factions.js';
import type { SpaceId } from '../board/spaces.js';
import { aFactionActs, factionToAct, nodeOf, stepOf } from '../host/step.js';
import type { GameSnapshot } from '../machines/index.js';
import type { CoupEvent } from '../state/events.js';
import type { Step } from '../trace/steps.js';
import { bestShifts } from './aims/support.js';
import { gainsOf } from './space-lines.js';
import { refuseHouseRules } from './house-rules.js';
import { effectsOf, type Effects } from './line.js';

/** The most that a step can still add to a score, by the cheapest line. */
export interface MostPoints {
  gain: number;
  /** Resources, or in Withdrawal the Population shifted. */
  cost: number;
  /** The line, without a pass. */
  events: CoupEvent[];
  /** All that the line does, to the other scores too. */
  effects: Effects;
}

/** A step's best line, and the spaces open to it, each with the most that it could give alone. */
export interface Chances extends MostPoints {
  spaces: { space: SpaceId; gain: number }[];
}

/** What the acting faction's step can add to the score of `scorer`. */
export function chancesAt(start: GameSnapshot, scorer: Faction): Chances {
  const { events, cost, open } = bestShifts(start, (gains) => [gains[scorer]]);
  const effects = effectsOf(start, events);
  const spaces = open.map(({ space, lines }) => ({
    space,
    gain: Math.max(...lines.map((line) => gainsOf(start, line)[scorer])),
  }));
  return { gain: effects.scores[scorer], cost, events, effects, spaces };
}

const SCORING_STEPS: readonly Step[] = ['pacifyUS', 'agitateVC', 'withdrawal'];

/**
 * The most that the acting faction can still add to its own score in this step, by the cheapest line.
 * Undefined except at `pacifyUS`, `agitateVC` and `withdrawal`.
 * @throws {AdviceError} if a house rule replaces a guard or an action of the step.
 */
export function mostPoints(snapshot: GameSnapshot): MostPoints | undefined {
  if (!aFactionActs(snapshot) || !SCORING_STEPS.includes(stepOf(snapshot))) return undefined;
  refuseHouseRules(snapshot, [nodeOf(snapshot)]);
  const { spaces, ...most } = chancesAt(snapshot, factionToAct(snapshot));
  return most;
}
