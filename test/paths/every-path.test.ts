import { getSimplePaths } from '@xstate/graph';
import { expect, test } from 'vitest';
import { coupMachine } from 'fitl-coup';
import { allPaths, testPaths, traversalOptions } from 'fitl-coup/testing';
import { oracleDriver } from '../helpers/referee.js';
import * as oracle from '../oracle/index.js';
import { SMALL_BOARDS } from './boards.js';

function oraclePaths(state, until) {
  if ([until, 'awaitingCard', 'gameOver'].includes(state.step)) return 1;
  const events = oracle.legal(state).filter(({ type }) => type !== 'revealCard');
  return events.reduce((sum, event) => sum + oraclePaths(oracle.next(state, event), until), 0);
}

test.each(SMALL_BOARDS)('$name', async (walk) => {
  const paths = [...allPaths(walk)];
  await testPaths(paths, oracleDriver());
  expect(paths.length).toBe(
    oraclePaths(walk.after.reduce(oracle.next, oracle.start(walk.position)), walk.until),
  );
});

test.each(SMALL_BOARDS.filter(({ name }) => /^(boundary|Support)/.test(name)))(
  'getSimplePaths lists the same: $name',
  (walk) => {
    const options = traversalOptions(walk);
    const theirs = getSimplePaths(coupMachine, { ...options, toState: options.stopWhen });
    const sorted = (lists) => lists.map((events) => JSON.stringify(events)).sort();
    expect(sorted([...allPaths(walk)].map(({ events }) => events))).toEqual(
      sorted(theirs.map(({ steps }) => steps.slice(1).map(({ event }) => event))),
    );
  },
);
