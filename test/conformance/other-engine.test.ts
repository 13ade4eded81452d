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
symlinkSync(ROOT, join(folder, 'node_modules/fitl-coup'), 'junction');
write('package.json', { type: 'module' });

const run = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

test('the first run finds the engine’s two bugs, and its other ruling', () => {
  const { stdout } = run('first-run.js');
  expect(stdout.match(/^\d\. [\d.]+/gm)).toEqual(['1. 6.2.5', '2. 6.4.2', '3. 6.4.1']);
  expect(stdout).toBe(`3257 of 3315 cases hold, 3 findings.

1. 6.2.5: Aid drops by 3 for 1 piece in Casualties. Aid 13 → 10. Aid should be 10, and the engine has 13. The case is “Aid: Casualties hold 1 US Active Irregular”. (30 cases)

2. 6.4.2: “ARVN passes” may not be played here. ARVN must first move its Troops off LoCs and out of Provinces with no US or ARVN Base: 2 in LoC Saigon - Can Tho. The engine accepts it. The case is “ARVN Redeploy: ARVN would pass with 2 ARVN Troops in LoC Saigon - Can Tho”. (16 cases)

3. 6.4.1: Move 2 US Bases from Central Laos to Available. Central Laos: US Bases 2 → 0. Out of Play: US Bases should be 0, and the engine has 2. This rests on our ruling that a US Base in Laos or Cambodia becomes Available. The case is “Laos and Cambodia: Central Laos has 2 US Bases when Redeploy begins”. (12 cases)
`);
});

test('CI passes with the known cases, and fails on a mended one until the list is updated', () => {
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
});
