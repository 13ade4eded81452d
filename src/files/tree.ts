/** A parsed value that remembers its offset in the text, and keeps a key that is given twice. */
export interface Tree {
  at: number;
  /** An object has `entries`, a list has `items`, and anything else is a `scalar`. */
  entries?: Entry[];
  items?: Tree[];
  scalar?: unknown;
}

export interface Entry {
  key: string;
  at: number;
  value: Tree;
}

/** A fault at an offset in the text. */
export interface Flaw {
  at: number;
  path?: string;
  message: string;
}

/** Text that cannot be read any further. */
export class Unreadable extends Error {
  readonly flaws: readonly Flaw[];

  constructor(flaws: Flaw | readonly Flaw[]) {
    super();
    this.flaws = [flaws].flat();
  }
}

export function plain({ entries, items, scalar }: Tree): unknown {
  if (entries) return Object.fromEntries(entries.map(({ key, value }) => [key, plain(value)]));
  return items ? items.map(plain) : scalar;
}

export const isBlank = ({ scalar }: Tree): boolean =>
  scalar === null || (typeof scalar === 'string' && scalar.trim() === '');

export const child = (tree: Tree | undefined, key: string): Tree | undefined =>
  tree?.entries?.find((entry) => entry.key === key)?.value;

// New values that stand at the offset of an old one.
export const scalar = ({ at }: Tree, value: unknown): Tree => ({ at, scalar: value });
export const listAt = ({ at }: Tree, items: Tree[]): Tree => ({ at, items });

export function objectAt({ at }: Tree, fields: Record<string, Tree>): Tree {
  return { at, entries: Object.entries(fields).map(([key, value]) => ({ key, at: value.at, value })) };
}
