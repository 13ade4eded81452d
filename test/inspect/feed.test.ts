import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { coupMachine, PHASES, playbook, roundMachine, traceLength } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { at, END_CARD, pass, PASSES, table } from '../helpers/games.js';

test('the chart follows an actor through its automatic states, and a refusal marks nothing', () => {
  const chart = createLiveChart();
  const actor = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect }).start();
  actor.send(pass('vc'));
  expect(chart.whereabouts().active).toEqual(['coupCard', 'coupRound', 'coupSupport', 'pacifyUS']);
  expect([...chart.whereabouts().last]).toEqual(
    expect.arrayContaining(['arvnEarnings', 'pacificationCost.always.usualCost']),
  );
  expect(chart.whereabouts().way).not.toContain('sabotage');

  playbook.events.forEach((event) => actor.send(event));
  expect(chart.whereabouts().way).toContain('eventCard');
  expect(chart.whereabouts().way).not.toContain('goUnderground');
  expect([...chart.whereabouts().previous]).toEqual(
    expect.arrayContaining(['arvnEarnings', 'goUnderground']),
  );
  expect([...chart.whereabouts().last]).toEqual(expect.arrayContaining(['goUnderground', 'eventCard']));
  expect(chart.whereabouts().last).not.toContain('arvnEarnings');
  actor.send(END_CARD);
  expect(chart.whereabouts().previous).not.toContain('goUnderground');
});

test("it finds the machine within a host's own", () => {
  const chart = createLiveChart();
  const host = createMachine({
    invoke: { src: coupMachine, input: playbook.position },
    initial: 'playing',
    states: { playing: {} },
  });
  createActor(host, { inspect: chart.inspect }).start();
  expect(chart.whereabouts().active.at(-1)).toBe('pacifyUS');
});

function watched(position, events = [], machine = coupMachine) {
  const chart = createLiveChart();
  const actor = createActor(machine, { input: position, inspect: chart.inspect }).start();
  events.forEach((event) => actor.send(event));
  return { chart, actor };
}

const TWO_ROUNDS = { coupPlan: { maxConsecutiveRounds: 2 } };

const phasesOn = ({ chart }) =>
  Object.keys(PHASES)
    .slice(1)
    .filter((id) => chart.whereabouts().way.has(id));

test('a second round in a row is marked from its own start', () => {
  const run = watched(table({ rules: TWO_ROUNDS, cards: { upcoming: [126, 40] } }), PASSES);
  expect(run.chart.whereabouts().active.at(-1)).toBe('pacifyUS');
  expect(phasesOn(run)).toEqual(['coupVictory', 'coupResources', 'coupSupport']);
  expect(run.chart.whereabouts().way).toContain('checkLimit');
  expect(run.chart.whereabouts().way).not.toContain('pacifyARVN');
});

test('a second Coup card that gets no round has no phase marked', () => {
  const cards = { upcoming: [126], coupsLeft: 2 };
  const run = watched(table({ rules: 'first-edition', cards }), PASSES);
  expect(run.chart.whereabouts().way).toContain('noRound');
  expect(phasesOn(run)).toEqual([]);
  expect(run.chart.whereabouts().previous).toContain('coupReset');
});

test('it stays with the actor that started last', () => {
  const { chart, actor: older } = watched(playbook.position);
  const newer = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect }).start();
  newer.send(pass('us'));
  const seen = chart.whereabouts();
  playbook.events.forEach((event) => older.send(event));
  older.stop();
  createActor(coupMachine, { input: playbook.position, inspect: chart.inspect });
  expect(chart.whereabouts()).toBe(seen);
  expect(seen.active.at(-1)).toBe('pacifyARVN');
});

test('a stopped actor has no active state, and a finished one has its ending', () => {
  const { chart, actor } = watched(playbook.position);
  actor.stop();
  expect(chart.whereabouts().active).toEqual([]);
  expect(chart.whereabouts().way).toContain('arvnEarnings');
  expect(watched(playbook.position, playbook.events, roundMachine).chart.whereabouts().active).toEqual([
    'awaitingCard',
  ]);
});

test('a restored actor has its whole past', () => {
  const chart = createLiveChart();
  const snapshot = at(playbook.position, pass('us'));
  const actor = createActor(coupMachine, { snapshot, inspect: chart.inspect }).start();
  expect(chart.whereabouts().active.at(-1)).toBe('pacifyARVN');
  expect(phasesOn({ chart })).toEqual(['coupVictory', 'coupResources', 'coupSupport']);
  actor.send(pass('arvn'));
  expect([chart.showEntry(0), chart.showEntry(traceLength(snapshot))]).toEqual([true, true]);
});

test('a past that its machine would not play is not made up', () => {
  const chart = createLiveChart();
  const strict = coupMachine.provide({ guards: { hasPolice: () => false } });
  const snapshot = JSON.parse(JSON.stringify(at(playbook.position, playbook.events.slice(0, 2))));
  createActor(strict, { snapshot, inspect: chart.inspect }).start();
  expect(phasesOn({ chart })).toEqual(['coupSupport']);
  expect(chart.showEntry(0)).toBe(false);
});
