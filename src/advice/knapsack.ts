import { atMost, plus, totalsOf, unbeaten, type Vector } from './vectors.js';
import type { Spend } from './work.js';

// One option is taken in each space, and the spaces share only some limits. Nothing here knows the game.

export interface Option<Move> {
  /** Its share of each limit. */
  uses: Vector;
  points: Vector;
  move: Move;
}

/** An option of the side that commits first, and what it leaves the other side in that space. */
export interface Opening<Move> {
  uses: Vector;
  replies: Option<Move>[];
}

/** For each kind of points, 1 to want more and -1 to want fewer. */
export type Wishes = readonly number[];

/** The option taken in each space, in no set order, and their points together. */
export interface Plan<Move> {
  points: Vector;
  moves: Move[];
}

/** A plan for the spaces so far. */
interface Draft<Move> {
  total: Vector;
  option?: Option<Move>;
  before?: Draft<Move>;
}

interface Drafter<Move> {
  start: Draft<Move>[];
  /** The options worth a look, each as a draft of one space. */
  sift: (options: Option<Move>[]) => Draft<Move>[];
  extend: (drafts: Draft<Move>[], options: Draft<Move>[], space: number) => Draft<Move>[];
  finish: (draft: Draft<Move>) => Plan<Move>;
}

const asGood = (a: { total: Vector }, b: { total: Vector }): boolean => atMost(a.total, b.total);

function drafter<Move>(
  spaces: Option<Move>[][],
  limits: Vector,
  wishes: Wishes,
  spend: Spend,
): Drafter<Move> {
  const vectorOf = ({ points, uses }: Option<Move>): Vector => [
    ...wishes.map((wish, kind) => 0 - wish * (points[kind] as number)),
    ...uses,
  ];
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
      return {
        points: options
          .map(({ points }) => points)
          .reduce(
            plus,
            wishes.map(() => 0),
          ),
        moves: options.map(({ move }) => move),
      };
    },
  };
}

/** The plans within the limits that no other beats on every wish. */
export function bestPlans<Move>(
  spaces: Option<Move>[][],
  limits: Vector,
  wishes: Wishes,
  spend: Spend,
): Plan<Move>[] {
  const { start, sift, extend, finish } = drafter(spaces, limits, wishes, spend);
  return spaces.reduce((drafts, options, space) => extend(drafts, sift(options), space), start).map(finish);
}

/** One side commits in every space, and then a side with the opposite wishes replies. */
export interface Duel<Move> {
  spaces: Opening<Move>[][];
  limits: Vector;
  replyLimits: Vector;
}

/** What the first side has used in the spaces so far, and the best replies to it there. */
interface Commitment<Move> {
  total: Vector;
  replies: Draft<Move>[];
}

/** Spaces with a choice of reply go first, the widest last, as drafts multiply only until that one is done. */
function inDuelOrder<Move>(spaces: Opening<Move>[][], sift: Drafter<Move>['sift']): Opening<Move>[][] {
  const contested = spaces.filter((openings) => openings.some(({ replies }) => sift(replies).length > 1));
  return [
    ...contested.sort((a, b) => a.length - b.length),
    ...spaces.filter((space) => !contested.includes(space)),
  ];
}

/** For each commitment worth making, the best plans of the side that replies, whose `wishes` these are. */
export function bestCommitments<Move>(duel: Duel<Move>, wishes: Wishes, spend: Spend): Plan<Move>[][] {
  const drafterOf = (spaces: Opening<Move>[][]): Drafter<Move> =>
    drafter(
      spaces.map((openings) => openings.flatMap(({ replies }) => replies)),
      duel.replyLimits,
      wishes,
      spend,
    );
  const spaces = inDuelOrder(duel.spaces, drafterOf(duel.spaces).sift);
  const { start, sift, extend, finish } = drafterOf(spaces);
  const { zero, shorten, add } = totalsOf(
    spaces.map((openings) => openings.map(({ uses }) => uses)),
    duel.limits,
    spend,
  );

  function leavesNoMore(a: Commitment<Move>, b: Commitment<Move>): boolean {
    if (!asGood(a, b)) return false;
    spend(b.replies.length);
    return a.replies.every((reply) => b.replies.some((other) => asGood(other, reply)));
  }

  // One at a time, so that the many that are beaten are never held together.
  function* extendAll(
    commitments: Commitment<Move>[],
    openings: Opening<Move>[],
    space: number,
  ): Generator<Commitment<Move>> {
    const sifted = openings.map(({ uses, replies }) => ({ own: shorten(uses), options: sift(replies) }));
    for (const before of commitments) {
      for (const { own, options } of sifted) {
        const total = add(before.total, own, space);
        if (total) yield { total, replies: extend(before.replies, options, space) };
      }
    }
  }

  return spaces
    .reduce<Commitment<Move>[]>(
      (commitments, openings, space) =>
        unbeaten(extendAll(commitments, openings, space), leavesNoMore, spend),
      [{ total: zero, replies: start }],
    )
    .map(({ replies }) => replies.map(finish));
}
