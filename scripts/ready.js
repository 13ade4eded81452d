import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Readies a checkout that has nothing but Node. Output goes to standard error, clear of a command's results.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

// Only a build that gets to its end writes this file.
const BUILT = 'dist/files/licences.md';
// A folder's own time shows that a file in it was deleted.
const within = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];
const sources = [
  ...['src', 'workbench'].flatMap(within),
  ...['scripts/build.js', 'tsconfig.json', 'package.json', 'node_modules/.package-lock.json'],
];
if (Math.max(...sources.map(changed)) >= changed(BUILT)) run('node scripts/build.js');
