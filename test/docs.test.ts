import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedFiles } from '../scripts/generated.js';
import { ROOT } from './helpers/command.js';
import { readText } from './helpers/games.js';
import { REFUSALS } from './helpers/refusals.js';

const file = (path) => readText(`../${path}`);
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('the pictures and the JSON Schema are up to date', async () => {
  const stale = Object.entries(await generatedFiles()).filter(([path, text]) => file(path) !== text);
  expect(
    stale.map(([path]) => path),
    'run: npm run generate',
  ).toEqual([]);
});

test.each([
  ['docs/live-chart.md', 'examples/plain.ts'],
  ['docs/react.md', 'examples/react.tsx'],
  ['docs/embedding.md', 'examples/game-host.ts'],
  ['docs/testing.md', 'examples/other-engine/adapter.js'],
  ['docs/testing.md', 'examples/other-engine/first-run.js'],
  ['docs/testing.md', 'examples/other-engine/ci.js'],
  ['docs/testing.md', 'examples/paths.test.ts'],
  ['docs/testing.md', 'examples/coverage.js'],
  ['docs/testing.md', 'examples/run_cases.py'],
])('%s shows %s as it is', (page, example) => {
  expect(file(page)).toContain(file(example));
});

test.each(['README.md', 'docs/embedding.md'])(
  'the first example of %s prints what its comments say',
  (page) => {
    const [, code] = /```js\n(.*?)```/s.exec(file(page));
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    expect(printed.trim().split('\n')).toEqual([...code.matchAll(/^\/\/ (.*)/gm)].map(([, line]) => line));
  },
);

test('the guide says that only guards can be replaced, and what needs a later XState', () => {
  for (const words of ['Only guards can be replaced', '5.20.2', '5.31'])
    expect(file('docs/embedding.md')).toContain(words);
});

test('every refusal code is listed', () => {
  expect(REFUSALS.filter(({ code }) => !file('docs/api.md').includes(`\`${code}\``))).toEqual([]);
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const targets = [...file(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
