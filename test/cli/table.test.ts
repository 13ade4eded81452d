import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { fitl, PLAYBOOK, scratch } from '../helpers/command.js';
import { game, readJson, table, us } from '../helpers/games.js';

const { write } = scratch();

test("table prints the board after the Playbook's round", async () => {
  const { status, stdout } = await fitl(['table', PLAYBOOK]);
  expect(status).toBe(0);
  for (const line of [
    'Leader box: Nguyen Khanh (125)',
    'ARVN Resources: 35',
    'Hue: COIN Control, 3 US Troops, 1 US Base, 2 ARVN Troops, 2 ARVN Police and 1 VC Underground Guerrilla',
  ])
    expect(stdout).toContain(`  ${line}\n`);
  expect(stdout).toMatch(/US +48 +50 +-2/);
});

test('--yaml gives a file that reads back as that table, and plays the next Coup', async () => {
  const { stdout } = await fitl(['table', PLAYBOOK, '--yaml']);
  expect(readGame(stdout).game.position).toEqual(readJson('fixtures/playbook-after.json'));
  const next = write('next.yaml', stdout.replace(/played: \d+/, 'played: Ky'));
  expect((await fitl(['run', next])).stdout).toContain('Waiting for US at pacifyUS');
});

test.each([
  ['in mid-round', playbook.position, 'is at pacifyUS'],
  ['once the game is over', table({ patronage: 75 }), 'no next Coup'],
])('%s the table can be read, but is no file to play on', async (_, position, words) => {
  const file = write('view.json', position);
  expect((await fitl(['table', file])).status).toBe(0);
  expect(await fitl(['table', file, '--yaml'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('a refused event is told, and no table is printed', async () => {
  expect(await fitl(['table', write('bad.json', game(table(), us('hue')))])).toMatchObject({
    status: 1,
    stdout: '',
  });
});
