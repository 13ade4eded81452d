import type { SpaceId } from '../../board/spaces.js';
import { passAt, type CoupEvent } from '../../state/events.js';
import {
  MOVERS,
  movesOf,
  type ByMover,
  type Due,
  type Front,
  type Mover,
  type Range,
  type Stack,
} from '../front.js';
import { atMost, minus, plus, type Vector } from '../search/vectors.js';

// Given: the balance of pieces that a plan asks of each space.
// Finds: whether the pieces can be shared out so, and the moves that do it.
// Exact because it is a flow problem. By Hoffman's condition they can exactly when, for each set of kinds, the count
// on the map lies between the least and the most that the spaces can hold. Those are sums over the spaces, so a
// knapsack can carry them as limits.

/** The balance asked of a space, and the counts that may make it. */
export interface Order {
  id: SpaceId;
  stacks: ByMover<Stack>;
  balance: Range;
}

/** Every set of kinds but the empty one, as bits: 1 is ARVN Troops, 2 Police and 4 NVA Troops. */
const KIND_SETS = [1, 2, 3, 4, 5, 6, 7];

/** What a set of kinds adds to the balance. ARVN's cubes raise it, and NVA Troops lower it. */
const balanceOf = (kinds: number, troops: number, police: number, nva: number): number =>
  (kinds & 1 ? troops : 0) + (kinds & 2 ? police : 0) - (kinds & 4 ? nva : 0);

/** For each set of kinds, the least that a space must hold and, negated, the most that it can. */
export function demandOf({ stacks: [troops, police, nva], balance }: Order): Vector {
  const least = (kinds: number): number => balanceOf(kinds, troops.min, police.min, nva.max);
  const most = (kinds: number): number => balanceOf(kinds, troops.max, police.max, nva.min);
  return [
    ...KIND_SETS.map((kinds) => Math.max(least(kinds), balance.min - most(~kinds))),
    ...KIND_SETS.map((kinds) => 0 - Math.min(most(kinds), balance.max - least(~kinds))),
  ];
}

/** The limits on the demands of all spaces together. */
export function supplyOf({ pieces }: Front): Vector {
  const counts = KIND_SETS.map((kinds) => balanceOf(kinds, ...pieces));
  return [...counts, ...counts.map((count) => 0 - count)];
}

export function withCount(stacks: ByMover<Stack>, kind: number, count: number): ByMover<Stack> {
  const [troops, police, nva] = stacks.map((stack, index) =>
    index === kind ? { ...stack, min: count, max: count } : stack,
  );
  return [troops, police, nva] as ByMover<Stack>;
}

function canBeMet({ stacks: [troops, police, nva], balance }: Order): boolean {
  return troops.min + police.min - nva.max <= balance.max && troops.max + police.max - nva.min >= balance.min;
}

/** The counts that a stack can end with, nearest to the present one first. */
function* countsFor({ now, min, max }: Stack): Generator<number> {
  for (let away = 0; now - away >= min || now + away <= max; away++) {
    if (away > 0 && now + away <= max) yield now + away;
    if (now - away >= min && now - away <= max) yield now - away;
  }
}

/** Fixes one count after another, each as near to the present one as leaves the rest possible. */
function settle(front: Front, orders: readonly Order[]): Order[] {
  let spare = orders.map(demandOf).reduce(minus, supplyOf(front));

  function fix(order: Order, kind: number): Order {
    const room = plus(spare, demandOf(order));
    for (const count of countsFor(order.stacks[kind] as Stack)) {
      const fixed = { ...order, stacks: withCount(order.stacks, kind, count) };
      if (!canBeMet(fixed) || !atMost(demandOf(fixed), room)) continue;
      spare = minus(room, demandOf(fixed));
      return fixed;
    }
    throw new Error(`No count of pieces meets the plan for ${order.id}.`);
  }

  return MOVERS.reduce((sofar, _, kind) => sofar.map((order) => fix(order, kind)), [...orders]);
}

const duesOf = (mover: Mover, settled: readonly Order[]): Due[] =>
  settled.map(({ id, stacks }) => {
    const { now, min } = stacks[MOVERS.indexOf(mover)] as Stack;
    return { id, due: min - now };
  });

/** The rest of Redeploy, passes included, that meets an order for every space. */
export function eventsFor(front: Front, orders: readonly Order[]): CoupEvent[] {
  const settled = settle(front, orders);
  return front.movers.flatMap((mover) => [
    ...movesOf(mover, duesOf(mover, settled)),
    passAt(mover.step, mover.by),
  ]);
}
