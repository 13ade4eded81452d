import {
  asGood,
  drafter,
  type Draft,
  type Drafter,
  type Option,
  type Plan,
  type Wishes,
} from './knapsack.js';
import { totalsOf, unbeaten, type Vector } from './vectors.js';
import type { WorkMeter } from './work.js';

// Given: in each space, the options of a side that commits first, and with each the replies open to its rival.
// Finds: every commitment worth making, with the rival's best plans against it.
// Exact because a commitment is dropped only when another has used no more, and leaves the rival no plan that it
// did not also have, or better, against the one dropped.

/** An option of the side that commits first, and what it leaves the other side in that space. */
export interface Opening<Move> {
  uses: Vector;
  replies: Option<Move>[];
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
export function bestCommitments<Move>(duel: Duel<Move>, wishes: Wishes, spend: WorkMeter): Plan<Move>[][] {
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
