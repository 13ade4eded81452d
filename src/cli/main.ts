#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeIssue, InputError } from '../board/input-error.js';
import { createProgram } from './program.js';
import { tell, UsageError } from './terminal.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') process.exit();
  tell(`Cannot write the output: ${message}`);
  process.exit(2);
});
process.stderr.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof InputError) error.issues.map(describeIssue).forEach(tell);
  else if (error instanceof UsageError) tell(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
