import { describeFault, type Fault } from '../board/schema-parts.js';

/** One fault in the input. The file reader adds where it stands in the text, counted from 1. */
export interface InputIssue extends Fault {
  file?: string;
  line?: number;
  column?: number;
}

/** `game.yaml:12:5: spaces.hue.terror: must be …`, with as much of the place as is known. */
export function describeIssue(issue: InputIssue): string {
  const place = [issue.file, issue.line, issue.column].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${describeFault(issue)}` : describeFault(issue);
}

/** Input that is not a valid position or game. `issues` lists every fault. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly issues: readonly InputIssue[];

  constructor(issues: readonly InputIssue[]) {
    super(issues.map(describeIssue).join('\n'));
    this.issues = issues;
  }
}
