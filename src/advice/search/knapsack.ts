import { atMost, plus, totalsOf, unbeaten, type Vector } from './vectors.js';
import type { WorkMeter } from './work.js';

// Given: options for each space, each with its points and its share of some limits. Nothing here knows the game.
// Finds: the best ways to take one option in every space within the limits.
// Exact because points and shares only add up. A plan for the first spaces is dropped only when another has as many
// points and has used no more, and whatever finishes the one finishes the other.

export interface Option<Move> {
  /** Its share of each limit. */
  uses: Vector;
  points: Vector;
  move: Move;
}

/** For each kind of points, 1 to want more and -1 to want fewer. */
export type Wishes = readonly number[];

/** The option taken in each space, in no set order, and their points together. */
export interface Plan<Move> {
  points: Vector;
  moves: Move[];
}

/** A plan for the spaces so far. */
export interface Draft<Move> {
  total: Vector;
  option?: Option<Move>;
  before?: Draft<Move>;
}

/** Builds plans one space at a time. */
export interface Drafter<Move> {
  start: Draft<Move>[];
  /** The options worth a look, each as a draft of one space. */
  sift: (options: Option<Move>[]) => Draft<Move>[];
  extend: (drafts: Draft<Move>[], options: Draft<Move>[], space: number) => Draft<Move>[];
  finish: (draft: Draft<Move>) => Plan<Move>;
}

export const asGood = (a: { total: Vector }, b: { total: Vector }): boolean => atMost(a.total, b.total);

export function drafter<Move>(
  spaces: Option<Move>[][],
  limits: Vector,
  wishes: Wishes,
  spend: WorkMeter,
): Drafter<Move> {
  const vectorOf = ({ points, uses }: Option<Move>): Vector => [
    ...wishes.map((wish, kind) => 0 - wish * (points[kind] as number)),
    ...uses,
  ];
  const noPoints: Vector = wishes.map(() => 0);
  const vectors = spaces.map((options) => options.map(vectorOf));
  const { zero, shorten, add } = totalsOf(vectors, [...wishes.map(() => null), ...limits], spend);
  return {
    start: [{ total: zero }],
    sift: (options) =>
      unbeaten(
        options.map((option) => ({ total: shorten(vectorOf(option)), option })),
        asGood,
        spend,
      ),
    extend(drafts, options, space) {
      const longer: Draft<Move>[] = [];
      for (const before of drafts) {
        for (const { total: own, option } of options) {
          const total = add(before.total, own, space);
          if (total) longer.push({ total, option, before });
        }
      }
      return unbeaten(longer, asGood, spend);
    },
    finish(last) {
      const options: Option<Move>[] = [];
      for (let draft = last; draft.option; draft = draft.before as Draft<Move>) options.unshift(draft.option);
      const points = options.reduce((sum, option) => plus(sum, option.points), noPoints);
      return { points, moves: options.map(({ move }) => move) };
    },
  };
}

/** The plans within the limits that no other beats on every wish. */
export function bestPlans<Move>(
  spaces: Option<Move>[][],
  limits: Vector,
  wishes: Wishes,
  spend: WorkMeter,
): Plan<Move>[] {
  const { start, sift, extend, finish } = drafter(spaces, limits, wishes, spend);
  return spaces.reduce((drafts, options, space) => extend(drafts, sift(options), space), start).map(finish);
}

/** More than twice any total of points, so that no later wish can outweigh one point of an earlier. */
const RANK = 1000;

/** The one best plan by the first wish, then among equals by the second, and so on. */
export function bestPlan<Move>(
  spaces: Option<Move>[][],
  limits: Vector,
  wishes: Wishes,
  spend: WorkMeter,
): Plan<Move> {
  const worthOf = (points: Vector): number =>
    wishes.reduce((worth, wish, kind) => worth * RANK + wish * (points[kind] as number), 0);
  const ranked = spaces.map((options) =>
    options.map((option) => ({ uses: option.uses, points: [worthOf(option.points)], move: option })),
  );
  const { moves: taken } = bestPlans(ranked, limits, [1], spend).reduce((best, plan) =>
    atMost(plan.points, best.points) ? best : plan,
  );
  const noPoints: Vector = wishes.map(() => 0);
  return {
    points: taken.reduce((sum, { points }) => plus(sum, points), noPoints),
    moves: taken.map(({ move }) => move),
  };
}
