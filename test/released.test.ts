import { describe, expect, test } from 'vitest';
import { coupMachine, roundMachine, STEPS } from 'fitl-coup';
import { LIMITS } from 'fitl-coup/files';
import { fitl } from './helpers/command.js';
import { readJson } from './helpers/games.js';
import { REFUSALS } from './helpers/refusals.js';

// What each release offered. The fixtures were listed from those versions, and are never edited. The package test
// compiles against their types.

const lost = (then, now) => then.filter((name) => !now.includes(name));
const ids = (node) => [node.id, ...Object.values(node.states).flatMap(ids)];

describe.each(['0.1', '0.2'])('of version %s', (version) => {
  const released = readJson(`fixtures/surface-${version}.json`);

  test.each(Object.entries(released.exports))('%s has all its exports', async (entry, names) => {
    expect(lost(names, Object.keys(await import(entry)))).toEqual([]);
  });

  test.each(['guards', 'actions'])('all the %s can still be provided', (kind) => {
    expect(lost(released[kind], Object.keys(coupMachine.implementations[kind]))).toEqual([]);
  });

  test('every state is where it was, and the steps are the same', () => {
    expect(lost(released.states, ids(coupMachine.root))).toEqual([]);
    expect(STEPS).toEqual(released.steps);
  });

  test('every refusal code is still given', () => {
    // why-not.test.ts plays each of REFUSALS, and has the values that are not events.
    expect(lost(released.refusalCodes, ['notAnEvent', ...REFUSALS.map(({ code }) => code)])).toEqual([]);
  });

  test.each(Object.entries(released.commands))('fitl-coup %s has all its flags', async (command, flags) => {
    expect(lost(flags, (await fitl([command, '--help'])).stdout.match(/--[\w-]+/g))).toEqual([]);
  });
});

test("roundMachine's states, the reader's limits and the range of xstate are those of version 0.2", () => {
  const { roundStates, limits, xstate } = readJson('fixtures/surface-0.2.json');
  expect(lost(roundStates, ids(roundMachine.root))).toEqual([]);
  expect(lost(limits, Object.keys(LIMITS))).toEqual([]);
  expect(readJson('../package.json').peerDependencies.xstate).toBe(xstate);
});
