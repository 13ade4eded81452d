import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './command.js';
import { readText } from './games.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll(sep, '/')}`),
];

/** With LF at the end of each line, whatever the checkout has. */
export const repoFile = (path) => readText(`../${path}`).replaceAll('\r\n', '\n');

/** A page's fenced blocks. After the language, a block may name the file that it shows or edits. */
export const blocksOf = (page) =>
  [...repoFile(page).matchAll(/^```(\w*) ?(.*)\n([^]*?)^```/gm)].map(([, language, file, text]) => ({
    language,
    file,
    text,
  }));
