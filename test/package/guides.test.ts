import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { findChromium } from '../helpers/chromium.js';
import { scratch } from '../helpers/command.js';
import { blocksOf, PAGES, repoFile } from '../helpers/manual.js';

// Follows each page in an empty folder, as a reader does. An `sh` block starts a server, and is left to the browser tests.

const { folder } = scratch();
const env = { ...process.env, NODE_ENV: '', NO_COLOR: '1', CHROMIUM: findChromium() };
const sh = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const install = blocksOf('README.md')
  .find(({ text }) => text.includes('/path/to/the/clone'))
  .text.replace('/path/to/the/clone', `"${inject('packedIn')}"`);

/** Applies a block of `+` and `-` lines to the one place that it fits. */
function edit(path, diff) {
  const side = (other) => diff.replace(new RegExp(`^\\${other}.*\n`, 'gm'), '').replace(/^./gm, '');
  const parts = `\n${readFileSync(path, 'utf8')}`.split(`\n${side('+')}`);
  expect(parts, diff).toHaveLength(2);
  writeFileSync(path, parts.join(`\n${side('-')}`).slice(1));
}

/** A line with only `…` stands for any lines. */
function run(session, home) {
  for (const [, command, shown] of session.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const parts = shown
      .split(/^…\n/m)
      .map((part) => part.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`));
    expect(sh(command, home), command).toMatch(new RegExp(`^${parts.join('(?:.*\n)*?')}$`, 'u'));
  }
}

test.each(PAGES.filter((page) => blocksOf(page).some(({ language }) => language === 'console')))(
  '%s prints what it shows',
  (page) => {
    const home = join(folder, basename(page, '.md'));
    mkdirSync(home);
    sh(install, home);
    for (const { language, file, text } of blocksOf(page)) {
      if (language === 'console') run(text, home);
      else if (language === 'diff') edit(join(home, file), text);
      else if (file && repoFile(file) === text) writeFileSync(join(home, basename(file)), text);
    }
  },
);
