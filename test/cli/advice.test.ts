import { expect, test } from 'vitest';
import { playbook, positionOf, scenarios } from 'fitl-coup';
import { forecast, mostPoints, outlook } from 'fitl-coup/advice';
import { fitl, ROOT } from '../helpers/command.js';
import { at, END_CARD, game, pass, readJson, readText, table, update } from '../helpers/games.js';

const ask = (command, data, ...flags) => fitl([command, '-', ...flags], { input: JSON.stringify(data) });
const finalRound = readJson('../examples/final-round.json');

test.each(['forecast', 'advise'])('the manual shows what %s prints', (command) => {
  const shown = new RegExp(`\\$ fitl-coup ${command} (\\S+)\n(.*?)\`\`\``, 's').exec(
    readText('../docs/advice.md'),
  );
  const { stdout } = fitl([command, shown[1]], { cwd: ROOT });
  for (const part of shown[2].split(/^…\n/m)) expect(stdout).toContain(part);
});

test('forecast takes the table at the end of the events, and a card by name', () => {
  const { stdout, stderr } = ask('forecast', playbook, '--card', 'Ky', '--json');
  const reached = positionOf(at(playbook.position, playbook.events));
  expect([JSON.parse(stdout), stderr]).toEqual([forecast(reached, { card: 127 }), '']);
});

test('forecast goes back to the start of a Coup card that has begun, and says so', () => {
  const begun = game(
    table({ cards: { played: 40, upcoming: [128] } }),
    update({ aid: 3 }),
    END_CARD,
    pass('us'),
  );
  const { stdout, stderr } = ask('forecast', begun, '--json');
  expect(JSON.parse(stdout).round.tracks.arvnResources).toEqual({ before: 20, after: 20 + 3 + 15 });
  expect(stderr).toContain('the table as that card began');
});

test('advise --json gives both answers', () => {
  const snapshot = at(finalRound.position);
  expect(JSON.parse(ask('advise', finalRound, '--json').stdout)).toEqual({
    step: 'pacifyUS',
    mostPoints: mostPoints(snapshot),
    outlook: outlook(snapshot),
  });
});

test('advise says where there is advice, if there is none here', () => {
  expect(ask('advise', playbook)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No advice at eventCard'),
  });
});

test.each([
  ['forecast', scenarios.medium, ['--card', '40'], 2, '125 Nguyen Khanh'],
  ['forecast', scenarios.medium, ['--card', 'Ky'], 2, 'already in the leader box'],
  ['forecast', game(table(), pass('vc')), [], 1, 'wrongFaction'],
  ['advise', game(table(), pass('vc')), [], 1, 'wrongFaction'],
  ['advise', finalRound, ['--max-work', '1000'], 2, 'raise --max-work'],
])('%s prints no answer, and names the cause (%#)', (command, data, flags, status, cause) => {
  expect(ask(command, data, ...flags)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
