import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { coupMachine, playbook, roundMachine, traceOf } from 'fitl-coup';
import { branchesOf } from '../../dist/inspect/branches.js';
import { createFeed } from '../../dist/inspect/feed.js';
import { PASSES, table, unshaded } from '../helpers/games.js';

function visitsIn(machine, position, events = []) {
  const feed = createFeed(() => undefined);
  const actor = createActor(machine, { input: position, inspect: feed.inspect }).start();
  events.forEach((event) => actor.send(event));
  const trace = traceOf(actor.getSnapshot());
  const visits = feed
    .history()
    .visits.map((visit) => ({ ...visit, entries: trace.slice(visit.start, visit.end) }));
  const visitTo = (key) => visits.find(({ node }) => node.key === key);
  return { trace, visits, visitTo, typesAt: (key) => visitTo(key).entries.map(({ type }) => type) };
}

test.each([
  ['coupMachine', coupMachine],
  ['roundMachine', roundMachine],
])('in %s, each trace entry belongs to the one state that made it', (_, machine) => {
  const { trace, visits, typesAt } = visitsIn(machine, playbook.position, playbook.events);
  expect(visits.flatMap(({ entries }) => entries)).toEqual(trace);
  expect(typesAt('failedAttempt')).toEqual([]);
  expect(typesAt('leader')).toEqual(['coupToLeader', 'coupHandoff']);
  expect(typesAt('checkVictory')).toEqual(['victoryCheck']);
  expect(typesAt('degradeTrail')).toEqual(['trailKept']);
  expect(typesAt('arvnEarnings')).toEqual(['arvnEarnings']);
  expect(typesAt('casualtiesAndAid')).toEqual(['aidCut']);
});

test('entries of one rule are split between the states on either side of a transition', () => {
  const position = table({ rules: 'first-edition', trail: 4, capabilities: unshaded(33) });
  const { typesAt } = visitsIn(coupMachine, position, PASSES);
  expect(typesAt('resetTrail')).toEqual(['trailChanged']);
  expect(typesAt('cardCosts')).toEqual(['cardCost']);
});

test('a branch that was passed over names the guard that failed, provided or not', () => {
  const machine = coupMachine.provide({ guards: { kyRaisesCost: () => true } });
  const branches = branchesOf(visitsIn(machine, playbook.position).visitTo('pacificationCost'));
  expect(branches.map(({ checks }) => checks.map(({ guard, holds }) => `${guard} ${holds}`))).toEqual([
    ['cardSetsCost false'],
    ['kyRaisesCost true', 'leaderIsIgnored false'],
    ['kyRaisesCost true'],
  ]);
});
