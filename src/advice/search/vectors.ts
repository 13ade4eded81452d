import type { WorkMeter } from './work.js';

/** One figure for each axis, such as points or Resources. Vectors add up axis by axis, and less is better. */
export type Vector = readonly number[];

/** The work of making a vector, against that of comparing two. */
const MAKING = 10;

export function atMost(a: Vector, b: Vector): boolean {
  for (let axis = 0; axis < a.length; axis++) if ((a[axis] as number) > (b[axis] as number)) return false;
  return true;
}

export const plus = (a: Vector, b: Vector): Vector => a.map((value, axis) => value + (b[axis] as number));
export const minus = (a: Vector, b: Vector): Vector => a.map((value, axis) => value - (b[axis] as number));

/** Leaves out each item that another is as good as. Of equals, the first stays. */
export function unbeaten<Item>(
  items: Iterable<Item>,
  asGood: (a: Item, b: Item) => boolean,
  spend: WorkMeter,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    const better = kept.findLastIndex((other) => asGood(other, item));
    spend(kept.length - better);
    if (better >= 0) continue;
    spend(kept.length);
    let count = 0;
    for (const other of kept) if (!asGood(item, other)) kept[count++] = other;
    kept.length = count;
    kept.push(item);
  }
  return kept;
}

/** Running totals of one vector from each group, held to limits. */
export interface Totals {
  zero: Vector;
  /** Drops the axes whose limits cannot be passed. */
  shorten: (vector: Vector) => Vector;
  /** Adds a shortened vector of this group. Undefined if the groups after it cannot keep within the limits. */
  add: (total: Vector, vector: Vector, group: number) => Vector | undefined;
}

/** An axis that matters. Before each group, a total up to `safe` cannot pass the limit, and one above `most` must. */
interface Axis {
  axis: number;
  safe?: number[];
  most?: number[];
}

/** An axis whose limit is null is an aim: it has no limit, and its exact total is wanted. */
export function totalsOf(
  groups: readonly Vector[][],
  limits: readonly (number | null)[],
  spend: WorkMeter,
): Totals {
  /** Before each group and after the last, what a limit leaves once the groups to come have taken their share. */
  function leftOf(axis: number, pick: (a: number, b: number) => number): number[] {
    let left = limits[axis] as number;
    const shareOf = (group: Vector[]): number =>
      group.reduce((share, vector) => pick(share, vector[axis] as number), group[0]?.[axis] as number);
    return [left, ...groups.toReversed().map((group) => (left -= shareOf(group)))].reverse();
  }

  const axes = limits.flatMap((limit, axis): Axis | [] => {
    if (limit === null) return { axis };
    const safe = leftOf(axis, Math.max);
    return (safe[0] as number) < 0 ? { axis, safe, most: leftOf(axis, Math.min) } : [];
  });
  const floors = groups.map((_, group) => axes.map(({ safe }) => safe?.[group + 1] ?? -Infinity));
  const ceilings = groups.map((_, group) => axes.map(({ most }) => most?.[group + 1] ?? Infinity));
  spend(MAKING * limits.length * groups.length);

  return {
    zero: axes.map(() => 0),
    shorten: (vector) => axes.map(({ axis }) => vector[axis] as number),
    add(total, vector, group) {
      spend(MAKING);
      const floor = floors[group] as Vector;
      // Totals too low for the rest to pass a limit are all as good, so they are made equal.
      const sum = total.map((value, axis) =>
        Math.max(value + (vector[axis] as number), floor[axis] as number),
      );
      return atMost(sum, ceilings[group] as Vector) ? sum : undefined;
    },
  };
}
