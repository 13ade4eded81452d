import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

// The page imports the package by name, so the library is built first.
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);
const styles = ['base', 'layout', 'scoreboard', 'turn', 'terrain', 'tokens'];
writeFileSync(
  'dist/react/style.css',
  styles.map((name) => readFileSync(`src/react/styles/${name}.css`, 'utf8')).join('\n'),
);
await build({ root: 'workbench' });
// Vite lists the licences of the page's bundle, but not of its service worker, and elkjs's names no holder or source.
const workbox = `## Workbox (MIT)\n\n${readFileSync('node_modules/workbox-core/LICENSE', 'utf8')}`;
appendFileSync('dist/workbench/licences.md', `\n${readFileSync('workbench/notices.md', 'utf8')}\n${workbox}`);
// Under Node the parsers load as CommonJS, which breaks in a user's esbuild bundle. Their ES modules take their place.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    lib: { entry: 'src/files/parsers.ts', formats: ['es'], fileName: 'parsers' },
    outDir: 'dist/files',
    emptyOutDir: false,
    minify: false,
    license: { fileName: 'licences.md' },
  },
});
