import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playbook, positionOf, replay, scenarios } from 'fitl-coup';
import { forecast, mostPoints, outlook, suggest } from 'fitl-coup/advice';
import { readGame } from 'fitl-coup/files';
import { fitl, ROOT } from '../helpers/command.js';
import { at, END_CARD, game, pass, readJson, readText, table, TO, update } from '../helpers/games.js';

const ask = (command, data, ...flags) => fitl([command, '-', ...flags], { input: JSON.stringify(data) });
const finalRound = readJson('../examples/final-round.json');

test.each([
  [
    'forecast',
    [
      `Who can win
  US has a forced win by 3. At best: a win by 9.
  NVA can win only with help. At best: a win by 1. At worst, if it plays well: a loss by 8.
  VC can win only with help. At best: a win on a tie. At worst, if it plays well: a loss by 7.
  ARVN cannot win. At best: a loss by 2. At worst, if it plays well: a loss by 6.
  If every seat follows the advice, US wins. Ranking: US, VC, ARVN, NVA.
`,
      `Scores after the round
  US 51 (+1), ARVN 45 (-5), NVA 12 (-6), VC 30 (-5).
`,
      `  ARVN earns 29. ARVN Resources 33 → 62.
`,
      `  VC could agitate in Binh Dinh (0) and Tay Ninh (+2): at most 2 points for VC, for 2 Resources and 2 Guerrillas under Cadres (116). Scores: US 0, ARVN 0, NVA 0, VC +2.
`,
    ],
  ],
  [
    'advise',
    [
      `Who can still win
  US has a forced win by 3. At best: a win by 9.
`,
      `Next moves for US
  US pacifies Hue, Can Tho and Ba Xuyen, for 15 Resources. Scores: US +4, ARVN 0, NVA 0, VC -2. This keeps a forced win by 3.
  - {"type":"coupPacifyUS","targetSpace":"hue","action":"shiftSupport"} # US pacifies Hue: shift toward Support
`,
    ],
  ],
])('%s prints the recorded final round in words', async (command, parts) => {
  const { stdout } = await fitl([command, join(ROOT, 'examples/final-round.json')]);
  for (const part of parts) expect(stdout).toContain(part);
});

test('forecast takes the table at the end of the events, and a card by name', async () => {
  const { stdout, stderr } = await ask('forecast', playbook, '--card', 'Ky', '--json');
  const reached = positionOf(at(playbook.position, playbook.events));
  expect([JSON.parse(stdout), stderr]).toEqual([forecast(reached, { card: 127, play: true }), '']);
});

test('forecast goes back to the start of a Coup card that has begun, and says so', async () => {
  const begun = game(
    table({ cards: { played: 40, upcoming: [128] } }),
    update({ aid: 3 }),
    END_CARD,
    pass('us'),
  );
  const { stdout, stderr } = await ask('forecast', begun, '--json');
  expect(JSON.parse(stdout).round.tracks.arvnResources).toEqual({ before: 20, after: 20 + 3 + 15 });
  expect(stderr).toContain('the table as that card began');
});

test('in a borrowed phase, the forecast is of the table before it', async () => {
  const events = [{ type: 'updateBoard', board: { aid: 3 } }, { type: 'borrowPhase' }];
  const { stdout } = await ask('forecast', game(table({ cards: { played: 96 } }), events), '--json');
  expect(JSON.parse(stdout).round.tracks.arvnResources).toEqual({ before: 20, after: 20 + 3 + 15 });
});

test('advise --json gives every answer', async () => {
  const snapshot = at(finalRound.position);
  expect(JSON.parse((await ask('advise', finalRound, '--json')).stdout)).toEqual({
    step: 'pacifyUS',
    suggestion: suggest(snapshot),
    mostPoints: mostPoints(snapshot),
    outlook: outlook(snapshot),
  });
});

test('advise says where there is advice, if there is none here', async () => {
  expect(await ask('advise', playbook)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No advice at eventCard'),
  });
});

test.each([
  ['forecast', scenarios.medium, ['--card', '40'], 2, '125 Nguyen Khanh'],
  ['forecast', scenarios.medium, ['--card', 'Ky'], 2, 'already in the leader box'],
  ['forecast', game(table(), pass('vc')), [], 1, 'wrongFaction'],
  ['advise', game(table(), pass('vc')), [], 1, 'wrongFaction'],
])('%s prints no answer, and names the cause (%#)', async (command, data, flags, status, cause) => {
  expect(await ask(command, data, ...flags)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('advise fits a close final round on a screen, and its moves can be pasted', async () => {
  const text = readText('fixtures/tables/close-final.yaml');
  const advise = async (...flags) => (await fitl(['advise', '-', ...flags], { input: text })).stdout;
  const lines = (await advise()).split('\n');
  expect([lines.length < 24, lines[3], lines[7]]).toEqual([
    true,
    expect.stringContaining('US has a forced win by 1'),
    expect.stringContaining('If every seat follows the advice, US wins'),
  ]);
  const pasted = readGame(text + lines.filter((line) => line.startsWith('  - ')).join('\n')).game;
  expect(replay(pasted)).toMatchObject({ step: 'pacifyARVN', scores: { us: 45 + 6 } });
  expect(
    [await advise(), await advise('--all')].map((printed) => printed.includes('How NVA could win')),
  ).toEqual([false, true]);
});

test('past the bound, advise and forecast keep the answers that they have', async () => {
  expect(await ask('advise', finalRound, '--max-work', '1000')).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/US can add 4 points.*too large to solve.*- { type: coupPacifyUS/s),
    stderr: expect.stringContaining('raise --max-work'),
  });
  expect(await ask('forecast', finalRound, '--max-work', '1000')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/too large to solve.*ARVN earns 29/s),
  });
});

test('at commitment, advise shows what each number of pieces withdrawn nets', async () => {
  const position = table({ rules: 'second-edition', spaces: { saigon: { pieces: { usTroops: 2 } } } });
  expect((await ask('advise', game(position, TO.commitment))).stdout).toContain(
    'Withdraw 1: US +1, VC 0, net +1.\n  Withdraw 2: US +2, VC +1, net +1.\n\n',
  );
});

test.each(['advise', 'forecast', 'run'])(
  'past a win at the check, %s names the flag that plays on',
  async (command) => {
    const save = readJson('fixtures/trung-save-example');
    Object.assign(save['game-state'], { patronage: 75, humanWinInVictoryPhase: true });
    expect((await ask(command, save)).stdout).toMatch(/ARVN.*--set earlyVictory=none/s);
    expect((await ask(command, save, '--set', 'earlyVictory=none')).stdout).toMatch(/pacif/i);
  },
);
