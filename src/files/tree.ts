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
  /** Missing where YAML has a key with no colon, as in `{ sabotage }`. */
  value?: Tree;
}

/** An issue at an offset in the text. */
export interface IssueAt {
  at: number;
  path?: string;
  text?: string;
  message: string;
}

/** Text that cannot be read any further. */
export class Unreadable extends Error {
  readonly issues: IssueAt[];

  constructor(...issues: IssueAt[]) {
    super();
    this.issues = issues;
  }
}

export function plain({ entries, items, scalar }: Tree): unknown {
  if (entries) return Object.fromEntries(entries.map(({ key, value }) => [key, value ? plain(value) : null]));
  return items ? items.map(plain) : scalar;
}

/** Plain data as an entry, all of it at one offset. */
export const entryOf = (key: string, data: unknown, at: number): Entry => ({
  key,
  at,
  value: treeOf(data, at),
});

function treeOf(data: unknown, at: number): Tree {
  if (Array.isArray(data)) return { at, items: data.map((item) => treeOf(item, at)) };
  if (typeof data !== 'object' || data === null) return { at, scalar: data };
  return { at, entries: Object.entries(data).map(([key, value]) => entryOf(key, value, at)) };
}

export const isBlank = ({ scalar }: Tree): boolean =>
  scalar === null || (typeof scalar === 'string' && scalar.trim() === '');

export const child = ({ entries, items }: Tree, key: string): Tree | undefined =>
  items?.[Number(key)] ?? entries?.find((entry) => entry.key === key)?.value;

/** The offset of a dotted path, or of the nearest value above it that is in the tree. */
export function offsetOf(tree: Tree, path: string): number {
  const [key = '', ...rest] = path.split('.');
  const inner = key ? child(tree, key) : undefined;
  return inner ? offsetOf(inner, rest.join('.')) : tree.at;
}
