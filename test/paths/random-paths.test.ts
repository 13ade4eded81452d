import { describe, expect, test } from 'vitest';
import { EFFECT_CARDS, parsePosition, replay, STEPS } from 'fitl-coup';
import { randomPaths, testPaths } from 'fitl-coup/testing';
import { HIGHEST, LOWEST } from '../helpers/figures.js';
import { oracleDriver } from '../helpers/referee.js';
import { issuesOf, PRESET_NAMES } from '../helpers/games.js';
import { oracleEngine } from '../oracle/engine.js';

test('the same seed gives the same paths, and another gives others', () => {
  const paths = randomPaths({ seed: 7, count: 3 });
  expect(randomPaths({ seed: 7, count: 2 })).toEqual(paths.slice(0, 2));
  expect(randomPaths({ seed: 8, count: 1 })[0].position).not.toEqual(paths[0].position);
  expect(paths.map(({ position }) => position.rules)).toEqual(Array(3).fill('first-edition'));
});

test.each([
  [undefined, ['seed', 'count']],
  [{ seed: 1.5, count: -1 }, ['seed', 'count']],
  [{ seed: 1, count: 1, rules: 'third-edition' }, ['rules']],
  [{ seed: 1, count: 1, rule: 'base' }, ['rule']],
])('%j is refused', (options, paths) => {
  expect(issuesOf(() => randomPaths(options)).map(({ path }) => path)).toEqual(paths);
});

describe.each(PRESET_NAMES)('under %s', { tags: 'long' }, (rules) => {
  test('each is a whole Coup card on a legal table, and together they meet every limit and card', async () => {
    const paths = randomPaths({ seed: 1, count: 120, rules });
    const reports = paths.map((path) => replay(path));
    for (const [index, { position }] of paths.entries()) {
      expect(parsePosition(position)).toEqual(position);
      expect(position.cards.played).toBeGreaterThan(124);
      expect([reports[index].refused, reports[index].step]).toEqual([
        undefined,
        expect.stringMatching(/awaitingCard|gameOver/),
      ]);
    }
    const cards = reports.flatMap(({ trace }) => trace.map(({ because }) => because));
    const { guards, states } = await testPaths(paths, oracleEngine);
    // Mandate of Heaven only forbids, so it leaves no trace.
    expect(EFFECT_CARDS.filter(({ card }) => card !== 86 && !cards.includes(card))).toEqual([]);
    const limits = [
      'keepsSpendingFloor',
      'arvnCanPay',
      'vcCanPay',
      'markersSuffice',
      'hasRoomForBase',
      'withinCardLimit',
      'withinPacifiedSpaces',
      'withinAgitatedSpaces',
      'withinTwoLevels',
      'withinTenTroops',
      'withinTwoBases',
    ];
    expect(guards.covered).toEqual(expect.arrayContaining(limits.map((guard) => `${guard}: false`)));
    const unseen = rules === 'second-edition' ? ['eventCard'] : ['eventCard', 'rotation', 'withdrawal'];
    expect(STEPS.filter((step) => states.missed.includes(step)).sort()).toEqual(unseen);
  });
});

test.each([LOWEST, HIGHEST])('the oracle plays them under %j', async (figures) => {
  const paths = randomPaths({ rules: { preset: 'second-edition', ...figures }, seed: 1, count: 12 });
  expect(paths).toHaveLength(12);
  await testPaths(paths, oracleDriver());
});
