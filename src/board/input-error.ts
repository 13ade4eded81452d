import { pathName } from './fields.js';
import { capitalised } from './phrases.js';

/** One thing wrong with the input. The file reader adds where it stands in the text, counted from 1. */
export interface InputIssue {
  /** Dotted, such as `spaces.hue.terror`, and empty at the top. */
  path: string;
  message: string;
  /** The path in the game's words, such as `Hue, Terror`. */
  place?: string;
  /** The place and the message as one sentence for a player, with no field's id in it. */
  text?: string;
  file?: string;
  line?: number;
  column?: number;
}

/** `game.yaml:12:5: spaces.hue.terror: must be …`, with as much of the place as is known. */
export function describeIssue({ file, line, column, path, message }: InputIssue): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return [place, path, message].filter(Boolean).join(': ');
}

/** An issue as an `InputError` holds it. */
export type WordedIssue = InputIssue & Required<Pick<InputIssue, 'place' | 'text'>>;

export function worded(issue: InputIssue): WordedIssue {
  const place = pathName(issue.path);
  const words = issue.text ?? [place || issue.path, issue.message].filter(Boolean).join(': ');
  return {
    ...issue,
    place,
    text: capitalised(words).replace(/[^.?]$/, '$&.'),
  };
}

/** Input that is not a valid position or game. `issues` lists all that is wrong with it. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly issues: readonly WordedIssue[];

  constructor(issues: readonly InputIssue[]) {
    super(issues.map(describeIssue).join('\n'));
    this.issues = issues.map(worded);
  }
}
