// @module-tag long
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch } from '../helpers/command.js';

// The sample engine of the testing guide, in a folder of its own.

const { folder, write } = scratch();
cpSync(join(ROOT, 'examples/other-engine'), folder, { recursive: true });
mkdirSync(join(folder, 'node_modules'));
symlinkSync(ROOT, join(folder, 'node_modules/fitl-coup'));
write('package.json', { type: 'module' });

const run = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

test('the first run finds the engine’s two bugs, and its other ruling', () => {
  const { stdout } = run('first-run.js');
  expect(stdout.match(/^\d\. [\d.]+/gm)).toEqual(['1. 6.2.5', '2. 6.4.2', '3. 6.4.1']);
  expect(stdout).toMatch(
    /Aid should be 10.*“ARVN passes” may not be played.*rests on our ruling that a US Base/s,
  );
});

test(
  'CI passes with the known cases, and fails on a mended one until the list is updated',
  { tags: 'long' },
  () => {
    expect(run('ci.js').status).toBe(0);
    const engine = join(folder, 'engine.js');
    const mended = readFileSync(engine, 'utf8')
      .replace("count(game, 'casualties', /^US (troop|base)/)", "count(game, 'casualties', /^US/)")
      .replace("kind === 'province' &&", "kind !== 'city' &&");
    writeFileSync(engine, mended);
    expect(run('ci.js')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('These known cases now hold'),
    });
    run('ci.js', '--update');
    expect(readFileSync(join(folder, 'known.json'), 'utf8')).toBe('[]\n');
  },
);
