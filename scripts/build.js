import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

// The page imports the package by name, so the library is built first.
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);
const styles = ['base', 'layout', 'standing', 'turn', 'terrain', 'tokens'];
writeFileSync(
  'dist/react/style.css',
  styles.map((name) => readFileSync(`src/react/styles/${name}.css`, 'utf8')).join('\n'),
);
await build({ root: 'workbench' });
