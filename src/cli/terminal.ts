import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';
import type { Section } from '../advice/index.js';
import { describeRules, type Rules } from '../board/rule-sets.js';

const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Escapes control and direction characters, newlines aside. In JSON they occur only in strings, so it stays JSON. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]|[\u2028-\u202E\u2066-\u2069]/gu, escape);

export const colours = picocolors.createColors(
  !!process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

/** Node's stream drops what is left after a short write to a file, as on a full disk. `writeFileSync` throws. */
export function writeOut(text: string): void {
  // A worker thread's stream has no descriptor.
  const { fd } = process.stdout;
  if (!fd || !fstatSync(fd).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(fd, text);
  } catch (error) {
    throw new UsageError(`Cannot write the output, so it is cut short: ${(error as Error).message}`);
  }
}

/** For results. What comes from a file goes through `printable` first. */
export const print = (text: string): void => writeOut(`${text}\n`);

export const printJson = (value: unknown): void => print(printable(JSON.stringify(value, null, 2)));

/** For all else: one line on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${printable(line).replaceAll('\n', escape)}\n`);
}

/** A failure that the user can mend. It is shown without a stack trace, with exit status 2. */
export class UsageError extends Error {}

/** On a terminal, breaks at words and indents the rest. Piped text keeps each entry on one line. */
export function hang(text: string, indent: number): string {
  const width = (process.stdout.columns || Infinity) - indent;
  if (width < 20 || text.length <= width) return text;
  return text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), `$1\n${' '.repeat(indent)}`).trimEnd();
}

export function printSections(rules: Rules, sections: readonly Section[]): void {
  const { bold, cyan } = colours;
  print(`${bold('Rules:')} ${describeRules(rules)}`);
  // An event is never wrapped, so that its whole line can be pasted.
  const fitted = (line: string): string => `  ${line.startsWith('- {') ? line : hang(line, 4)}`;
  for (const { heading, lines } of sections.filter((section) => section.lines.length))
    print(['', bold(cyan(heading)), ...lines.map(fitted)].join('\n'));
}
