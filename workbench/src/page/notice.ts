import { InputError, type WordedIssue } from 'fitl-coup';

export interface Notice {
  kind: 'info' | 'problem';
  title: string;
  lines?: readonly string[];
}

const sayIssue = ({ file, line, column, text }: WordedIssue): string =>
  [[file, line, column].filter((part) => part !== undefined).join(':'), text].filter(Boolean).join(': ');

/** Bad input as a notice. Any other error is a fault of the page, and is thrown on. */
export function problemOf(error: unknown, failure: string): Notice {
  if (!(error instanceof InputError)) throw error;
  return {
    kind: 'problem',
    title: `${failure} The game on the table is unchanged.`,
    lines: error.issues.map(sayIssue),
  };
}
