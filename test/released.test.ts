import { expect, test } from 'vitest';
import { coupMachine, STEPS } from 'fitl-coup';
import { fitl } from './helpers/command.js';
import { readJson } from './helpers/games.js';
import { REFUSALS } from './helpers/refusals.js';

// What version 0.1 offered. The fixture was listed from that version, and is never edited. The package test
// compiles against its types.
const released = readJson('fixtures/surface-0.1.json');

const lost = (then, now) => then.filter((name) => !now.includes(name));

test.each(Object.entries(released.exports))('%s has all its exports', async (entry, names) => {
  expect(lost(names, Object.keys(await import(entry)))).toEqual([]);
});

test.each(['guards', 'actions'])('all the %s can still be provided', (kind) => {
  expect(lost(released[kind], Object.keys(coupMachine.implementations[kind]))).toEqual([]);
});

test('every state is where it was, and the steps are the same', () => {
  const ids = (node) => [node.id, ...Object.values(node.states).flatMap(ids)];
  expect(lost(released.states, ids(coupMachine.root))).toEqual([]);
  expect(STEPS).toEqual(released.steps);
});

test('every refusal code is still given', () => {
  // why-not.test.ts plays each of REFUSALS, and has the values that are not events.
  expect(lost(released.refusalCodes, ['notAnEvent', ...REFUSALS.map(({ code }) => code)])).toEqual([]);
});

test.each(Object.entries(released.commands))('fitl-coup %s has all its flags', (command, flags) => {
  expect(lost(flags, fitl([command, '--help']).stdout.match(/--[\w-]+/g))).toEqual([]);
});
