import type { Spend } from './work.js';

/** Figures that add up place by place, and of which less is better. */
export type Vector = readonly number[];

/** The work of making a vector, against that of comparing two. */
const MAKING = 10;

export function atMost(a: Vector, b: Vector): boolean {
  for (let place = 0; place < a.length; place++)
    if ((a[place] as number) > (b[place] as number)) return false;
  return true;
}

export const plus = (a: Vector, b: Vector): Vector => a.map((value, place) => value + (b[place] as number));
export const minus = (a: Vector, b: Vector): Vector => a.map((value, place) => value - (b[place] as number));

/** Leaves out each item that another is as good as. Of equals, the first stays. */
export function unbeaten<Item>(
  items: Iterable<Item>,
  asGood: (a: Item, b: Item) => boolean,
  spend: Spend,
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
  /** Drops the places whose limits cannot be passed. */
  shorten: (vector: Vector) => Vector;
  /** Adds a shortened vector of this group. Undefined if the groups after it cannot keep within the limits. */
  add: (total: Vector, vector: Vector, group: number) => Vector | undefined;
}

/** A place that is kept, with the totals below which its limit is safe and above which it must be passed. */
interface Place {
  place: number;
  safe?: number[];
  most?: number[];
}

/** A place whose limit is null is an aim: it has no limit, and its exact total is wanted. */
export function totalsOf(
  groups: readonly Vector[][],
  limits: readonly (number | null)[],
  spend: Spend,
): Totals {
  /** Before each group and after the last, what a limit leaves once the groups to come have taken their share. */
  function leftOf(place: number, pick: (a: number, b: number) => number): number[] {
    let left = limits[place] as number;
    const shareOf = (group: Vector[]): number =>
      group.reduce((share, vector) => pick(share, vector[place] as number), group[0]?.[place] as number);
    return [left, ...groups.toReversed().map((group) => (left -= shareOf(group)))].reverse();
  }

  const places = limits.flatMap((limit, place): Place | [] => {
    if (limit === null) return { place };
    const safe = leftOf(place, Math.max);
    return (safe[0] as number) < 0 ? { place, safe, most: leftOf(place, Math.min) } : [];
  });
  const floors = groups.map((_, group) => places.map(({ safe }) => safe?.[group + 1] ?? -Infinity));
  const ceilings = groups.map((_, group) => places.map(({ most }) => most?.[group + 1] ?? Infinity));
  spend(MAKING * limits.length * groups.length);

  return {
    zero: places.map(() => 0),
    shorten: (vector) => places.map(({ place }) => vector[place] as number),
    add(total, vector, group) {
      spend(MAKING);
      const floor = floors[group] as Vector;
      // Totals too low for the rest to pass a limit are all as good, so they are made equal.
      const sum = total.map((value, place) =>
        Math.max(value + (vector[place] as number), floor[place] as number),
      );
      return atMost(sum, ceilings[group] as Vector) ? sum : undefined;
    },
  };
}
