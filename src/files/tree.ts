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
