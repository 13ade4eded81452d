import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

// Readies a checkout that has nothing but Node. Output goes to standard error, clear of a command's results.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
run('node scripts/build.js');
