/**
 * An immutable list that is cheap to extend. Full pages go into a log of pages, so appending copies one
 * page and nesting grows with the logarithm of the length. A linked list would overflow `JSON.stringify`.
 */
export interface Log<Item> {
  readonly pages: Log<readonly Item[]> | null;
  readonly open: readonly Item[];
}

const PAGE_SIZE = 16;

export const EMPTY_LOG: Log<never> = { pages: null, open: [] };

export function append<Item>({ pages, open }: Log<Item>, item: Item): Log<Item> {
  if (open.length < PAGE_SIZE) return { pages, open: [...open, item] };
  return { pages: append(pages ?? EMPTY_LOG, open), open: [item] };
}

/** The items from index `start` on, at the cost of those alone. */
export function itemsOf<Item>(log: Log<Item>, start = 0): Item[] {
  const { pages, open } = log;
  const paged = lengthOf(log) - open.length;
  if (!pages || start >= paged) return open.slice(start - paged);
  return itemsOf(pages, Math.floor(start / PAGE_SIZE))
    .flat()
    .slice(start % PAGE_SIZE)
    .concat(open);
}

export function lengthOf({ pages, open }: Log<unknown>): number {
  return (pages ? lengthOf(pages) * PAGE_SIZE : 0) + open.length;
}
