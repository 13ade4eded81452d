import { checkLimit } from './size-limits.js';
import type { IssueAt, Tree } from './tree.js';

/** What one reading of a file gathers. */
export interface Reading {
  text: string;
  isYaml: boolean;
  locate: (at: number) => { line?: number; column?: number };
  issues: IssueAt[];
  /** How many unknown names, and how many list items, have been met so far. Both have a limit. */
  unknownNames: number;
  items: number;
}

export type Reader = (tree: Tree, path: string, reading: Reading) => Tree;

/** The parts of valibot's schemas that a reader follows. */
export interface Schema {
  type: string;
  wrapped?: Schema;
  getter?: (input: undefined) => Schema;
  entries?: Record<string, Schema>;
  item?: Schema;
  options?: readonly unknown[];
  literal?: unknown;
}

/** A field of an object, at one place in a file. */
export interface Field {
  name: string;
  path: string;
  schema: Schema;
  read: Reader;
}

/** Notes an issue, and gives an empty value to stand in for the bad one. */
export function report(
  { issues, text }: Reading,
  at: number,
  path: string,
  message: string,
  words?: string,
): Tree {
  checkLimit('issues', issues.length + 1, text.length, issues);
  issues.push({ at, path, message, text: words });
  return { at };
}
