import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../helpers/command.js';

const { folder } = scratch();
const PROGRAM = `
import { scenarios } from 'fitl-coup';
import { readGame, writeGame, writeTemplate } from 'fitl-coup/files';
const fromYaml = readGame(writeTemplate({ ...scenarios.short, aid: 21 })).game;
console.log(readGame('// a comment\\n' + writeGame(fromYaml)).game.position.aid);`;

test.each([
  ['esm', 'program.mjs'],
  ['cjs', 'program.cjs'],
])('a program that esbuild bundles for Node as %s reads YAML and JSON', async (format, name) => {
  const outfile = join(folder, name);
  await build({
    stdin: { contents: PROGRAM, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    format,
    outfile,
  });
  expect(spawnSync(process.execPath, [outfile], { encoding: 'utf8' })).toMatchObject({
    stdout: '21\n',
    stderr: '',
  });
});
