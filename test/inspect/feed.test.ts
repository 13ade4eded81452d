import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { coupMachine, playbook } from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { END_CARD, pass } from '../helpers/games.js';

test('the chart follows an actor through its automatic states, and a refusal marks nothing', () => {
  const chart = createLiveChart();
  const actor = createActor(coupMachine, { input: playbook.position, inspect: chart.inspect }).start();
  actor.send(pass('vc'));
  expect(chart.whereabouts().active).toEqual(['coupCard', 'coupRound', 'coupSupport', 'pacifyUS']);
  expect([...chart.whereabouts().last]).toEqual(
    expect.arrayContaining(['arvnEarnings', 'pacificationCost.always.4']),
  );
  expect(chart.whereabouts().way).not.toContain('sabotage');

  playbook.events.forEach((event) => actor.send(event));
  expect([...chart.whereabouts().way]).toEqual(
    expect.arrayContaining(['arvnEarnings', 'goUnderground', 'eventCard']),
  );
  expect(chart.whereabouts().last).not.toContain('arvnEarnings');
  actor.send(END_CARD);
  expect(chart.whereabouts().way).not.toContain('goUnderground');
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
