import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { generatedFiles } from '../scripts/generated.js';
import { ROOT } from './helpers/command.js';
import { blocksOf, PAGES, repoFile } from './helpers/manual.js';

// test/package/guides.test.ts runs the commands that the pages show.

test('the pictures and the JSON Schema are up to date', async () => {
  const stale = Object.entries(await generatedFiles()).filter(([path, text]) => repoFile(path) !== text);
  expect(
    stale.map(([path]) => path),
    'run: npm run generate',
  ).toEqual([]);
});

const anchorsOf = (page) =>
  [...repoFile(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

describe.each(PAGES)('%s', (page) => {
  test('shows only code that is in an example', () => {
    const samples = blocksOf(page).filter(({ language }) => !['sh', 'console', 'diff'].includes(language));
    expect(samples.filter(({ file, text }) => !file || !repoFile(file).includes(text))).toEqual([]);
  });

  test('has links that lead somewhere', () => {
    const links = [...repoFile(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)];
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
