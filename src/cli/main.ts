#!/usr/bin/env node
import { runCommand } from './program.js';
import { tell } from './terminal.js';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') process.exit();
  tell(`Cannot write the output: ${message}`);
  process.exit(2);
});
process.stderr.on('error', () => undefined);

await runCommand(process.argv.slice(2));
