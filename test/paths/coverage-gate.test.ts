import { expect, test } from 'vitest';
import { coveringPaths, createCoverage, testPaths } from 'fitl-coup/testing';
import { oracleDriver } from '../helpers/referee.js';
import { REFUSALS } from '../helpers/refusals.js';
import { edit, END_CARD, game, reveal, table, update } from '../helpers/games.js';
import { SMALL_BOARDS } from './boards.js';

const pathsByBoard = new Map();

// A walk never reveals a card or changes the table, so the host's events have a path of their own.
pathsByBoard.set('the host', [
  game(
    table({ cards: { played: null, upcoming: [] } }),
    edit({ aid: 2 }),
    reveal(1),
    update({ aid: 1 }),
    edit({ cards: { played: 3, coupsLeft: 2 }, spaces: { hue: null } }),
    reveal(2),
    END_CARD,
    edit({ rules: 'first-edition', cards: { played: 125 } }),
  ),
]);

async function gate(keep) {
  for (const walk of SMALL_BOARDS)
    if (!pathsByBoard.has(walk.name)) pathsByBoard.set(walk.name, coveringPaths(walk));
  const coverage = createCoverage();
  for (const [name, paths] of pathsByBoard) if (keep(name)) await testPaths(paths, oracleDriver(), coverage);
  for (const { position, before, event } of REFUSALS.filter(
    ({ code }) => code !== 'gameOver' && keep(code),
  )) {
    const actor = coverage.start(position);
    [...before, event].forEach((sent) => actor.send(sent));
  }
  const { isComplete, text } = coverage.report();
  if (!isComplete) throw new Error(`The tests do not cover the chart.\n${text}`);
  return text;
}

test('every state is entered, every transition taken, and every guard seen true and false', async () => {
  expect(await gate(() => true)).toMatch(
    /^states: (\d+) of \1\ntransitions: (\d+) of \2\nguard outcomes: (\d+) of \3$/,
  );
});

test.each([
  ['Brinks Hotel', ['missed pacificationCost.always.2', 'missed leaderIsIgnored: true']],
  [
    'Oriskany',
    ['missed degradeTrail.always.2', 'missed resetTrail.always.2', 'missed clearCasualties.always.1'],
  ],
])('the gate fails without the board for %s, and lists what is missed', async (board, missed) => {
  const error = await gate((name) => !name.startsWith(board)).catch((thrown) => thrown);
  for (const line of missed) expect(error.message).toContain(line);
});
