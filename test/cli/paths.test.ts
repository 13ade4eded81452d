import { expect, test } from 'vitest';
import { playbook } from 'fitl-coup';
import { fitl, spawnFitl } from '../helpers/command.js';
import { game, pass, PASSES, readJson, table } from '../helpers/games.js';

const paths = (data, flags) => fitl(['paths', '-', ...flags], { input: JSON.stringify(data) });
const [sabotage] = readJson('cases/path-counts.json');
const atRedeploy = game(playbook.position, playbook.events.slice(0, 10));

test('--json gives the counts, with paths as a string', async () => {
  // 1 start, 3 single picks and 3 pairs; 3 first picks, and 2 second picks after each.
  const { stdout, stderr } = await paths(sabotage.position, ['--until', 'pacifyUS,gameOver', '--json']);
  expect([JSON.parse(stdout), stderr]).toEqual([{ states: 7, transitions: 9, paths: '6', outcomes: 3 }, '']);
});

test.each([
  ['goes on from its events', game(table(), pass('us')), [], 1, 'Walking on'],
  ['starts over if they leave no round', game(table(), PASSES), [], 2, 'starts at its position'],
  ['starts where --from says', game(table(), pass('us')), ['--from', 'start'], 2, ''],
])('a game %s', async (_, data, flags, transitions, note) => {
  const { stdout, stderr } = await paths(data, ['--until', 'agitateVC', '--json', ...flags]);
  expect([JSON.parse(stdout).transitions, stderr]).toEqual([transitions, expect.stringContaining(note)]);
});

test('past --max-states it prints no count, names the step and suggests an --until', async () => {
  const { status, stdout, stderr } = await paths(atRedeploy, ['--until', 'eventCard', '--max-states', '500']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/passed 500 states at the redeployARVNTroops step.*--until redeployARVNTroops/);
});

test('it stops before memory runs out, and shows progress on a terminal', { tags: 'long' }, () => {
  const NODE_OPTIONS = '--max-old-space-size=80 --import=data:text/javascript,process.stderr.isTTY=true';
  const { status, stdout, stderr } = spawnFitl(
    ['paths', '-', '--until', 'eventCard', '--max-states', '9000000'],
    {
      input: JSON.stringify(atRedeploy),
      env: { NODE_OPTIONS },
    },
  );
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/redeployARVNTroops: [\d,]+ states.*what memory can hold/s);
});
