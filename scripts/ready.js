import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

// Readies a checkout with nothing but Node. Installing also builds, through the `prepare` script.
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isInstalled = changed('node_modules/.package-lock.json') >= changed('package-lock.json');
const command = isInstalled ? 'npm run --silent build' : 'npm ci --include=dev --no-audit --no-fund';

// Its output goes to standard error, to keep clear of a command's results.
execSync(command, { stdio: ['ignore', 2, 2] });
