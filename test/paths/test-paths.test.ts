import { getSimplePaths } from '@xstate/graph';
import { expect, test } from 'vitest';
import { coupMachine, playbook, positionOf, replay } from 'fitl-coup';
import {
  allPaths,
  coveringPaths,
  graphOf,
  shortestPaths,
  testPaths,
  traversalOptions,
} from 'fitl-coup/testing';
import { garrison, issuesOf, pass, readJson, table, us } from '../helpers/games.js';
import { oracleDriver } from '../helpers/referee.js';

const { position, until, paths, outcomes } = readJson('cases/path-counts.json')[2];
const walk = { position, until };

test('allPaths lists each path once', () => {
  expect(new Set([...allPaths(walk)].map(({ events }) => JSON.stringify(events))).size).toBe(paths);
});

test('they are those of getSimplePaths', () => {
  const small = { position: table({ spaces: { hue: garrison({ terror: 1 }) } }), until: 'agitateVC' };
  const options = traversalOptions(small);
  const theirs = getSimplePaths(coupMachine, { ...options, toState: options.stopWhen });
  const sorted = (lists) => lists.map((events) => JSON.stringify(events)).sort();
  expect(sorted([...allPaths(small)].map(({ events }) => events))).toEqual(
    sorted(theirs.map(({ steps }) => steps.slice(1).map(({ event }) => event))),
  );
});

test('shortestPaths reaches each outcome, by no longer a way than any other path', () => {
  const ending = (path) => JSON.stringify(replay(path).position);
  const shortest = new Map(shortestPaths(walk).map((path) => [ending(path), path.events.length]));
  expect(shortest.size).toBe(outcomes);
  for (const path of allPaths(walk))
    expect(path.events.length).toBeGreaterThanOrEqual(shortest.get(ending(path)));
});

test('coveringPaths takes every transition that all the paths take, in far fewer', async () => {
  const few = coveringPaths(walk);
  const [byFew, byAll] = [
    await testPaths(few, oracleDriver()),
    await testPaths(allPaths(walk), oracleDriver()),
  ];
  expect(few.length).toBeLessThan(paths / 10);
  expect(byFew.transitions).toEqual(byAll.transitions);
  expect(byFew.transitions.covered).toEqual(
    expect.arrayContaining(['pacifyARVN.coupPacifyARVN', 'arvnEarnings.always', 'coupSupport.onDone']),
  );
  expect(byFew.transitions.missed).toContain('sabotage.coupSabotage');
});

test('a failure prints a game that replays up to the move that failed, and every subject is stopped', async () => {
  let [started, stopped] = [0, 0];
  const driver = {
    start: async () => started++,
    send: async () => undefined,
    check: async (_, expected) => expect(positionOf(expected).spaces.pleiku.terror).toBe(1),
    stop: () => stopped++,
  };
  const error = await testPaths(coveringPaths(walk), driver).catch((thrown) => thrown);
  const printed = JSON.parse(error.message.split('\n').at(-1));
  expect(printed).toEqual(error.game);
  expect(printed.events.at(-1)).toMatchObject({ type: 'coupAgitateVC', action: 'removeTerror' });
  expect(replay(printed)).not.toHaveProperty('refused');
  expect(stopped).toBe(started);
});

test('a graph too large to hold is given up', () => {
  expect(() => graphOf({ position: playbook.position, until: 'eventCard', maxEdges: 100 })).toThrow(
    'passed 100 edges at the pacify',
  );
});

test('a bad step, or a refused opening event, is named', () => {
  expect(issuesOf(() => graphOf({ position, until: 'support' }))[0].message).toContain(
    '"support" is not a step',
  );
  expect(issuesOf(() => graphOf({ position: table(), after: [pass('us'), us('hue')], until }))[0].path).toBe(
    'after.1',
  );
});
