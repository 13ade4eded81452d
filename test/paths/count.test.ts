import { expect, test } from 'vitest';
import { playbook, scenarios } from 'fitl-coup';
import { countPaths } from 'fitl-coup/testing';
import { readJson, table } from '../helpers/games.js';

for (const { about, position, until, paths, outcomes } of readJson('cases/path-counts.json')) {
  test(about, { tags: paths > 10_000 ? 'long' : [] }, () => {
    expect(countPaths({ position, until })).toMatchObject({ paths: BigInt(paths), outcomes });
  });
}

test('a walk that starts at its end is one empty path', () => {
  const one = { states: 1, transitions: 0, paths: 1n, outcomes: 1 };
  expect(countPaths({ position: playbook.position, until: 'pacifyUS' })).toEqual(one);
  expect(countPaths({ position: scenarios.full, until: 'pacifyUS' })).toEqual(one);
});

test('a count past 2^53 is exact', () => {
  // In each of two rounds, 40 NVA Troops must cross to the other Base in stacks of any size: 2^39 ways each.
  const spaces = {
    'north-vietnam': { pieces: { nvaTroops: 40, nvaBases: 1 } },
    'central-laos': { pieces: { nvaBases: 1 } },
  };
  const position = table({ cards: { upcoming: [1, 125], coupsLeft: 2 }, spaces });
  const choose = (legal) =>
    legal.filter(
      ({ type }) => type === (legal[0].type === 'coupRedeployNVATroops' ? legal[0] : legal.at(-1)).type,
    );
  expect(countPaths({ position, until: 'gameOver', choose }).paths).toBe(2n ** 78n);
});

test('past maxStates it names the first step that is too large, and gives no count', () => {
  const walk = { position: playbook.position, after: playbook.events.slice(0, 10), until: 'eventCard' };
  expect(() => countPaths(walk, { maxStates: 3000 })).toThrow(
    expect.objectContaining({ name: 'TooLargeError', step: 'redeployARVNTroops' }),
  );
});

test('a graph of exactly maxStates is counted', () => {
  const walk = { position: table(), until: 'agitateVC' };
  expect(countPaths(walk, { maxStates: 3 }).states).toBe(3);
  expect(() => countPaths(walk, { maxStates: 2 })).toThrow('passed 2 states');
});
