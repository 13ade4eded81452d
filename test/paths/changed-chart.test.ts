import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  candidateEvents,
  checkGuards,
  choicesOf,
  coupMachine,
  legalEvents,
  previewOf,
  replay,
  roundMachine,
  whyNot,
} from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { allWays, createCoverage, nameOf, testPaths } from 'fitl-coup/testing';
import { chartOf, statesIn } from '../../dist/diagram/chart.js';
import { layoutsOf } from '../../dist/inspect/drawings.js';
import { flowOf } from '../../dist/inspect/flow.js';
import { changed } from '../helpers/changed.js';
import { game, garrison, issuesOf, PASSES, table, us } from '../helpers/games.js';

// What is read off the chart must follow a change to it.

const idsOf = (machine) =>
  statesIn(chartOf(machine)).flatMap(({ transitions }) => transitions.map(({ id }) => id));
const IDLE = { start() {}, send() {}, check() {} };

describe('a branch that is added on a guard that exists', () => {
  const row = { meta: { name: 'Trail left alone' }, guard: 'cardSparesTroops', target: 'cardCosts' };
  const machine = changed(['coupReset', 'resetTrail'], (state) => ({
    ...state,
    always: [row, ...state.always],
  }));

  test('has its name, and changes no other', () => {
    const stock = idsOf(coupMachine);
    expect(idsOf(machine).filter((id) => !stock.includes(id))).toEqual(['resetTrail.always.trailLeftAlone']);
    expect(idsOf(machine)).toEqual(expect.arrayContaining(stock));
    expect(stock.filter((id) => /\.\d+$/.test(id))).toEqual([]);
  });

  test('is among the ways, and in their names', { tags: 'long' }, async () => {
    const ways = allWays({ machine });
    const names = ways.map(nameOf);
    // Under Medevac, each of 7 leaders, 3 outcomes of Sabotage and 4 of the Trail now has this one way through Reset.
    const taking = ways.filter((_, index) => names[index].endsWith('Medevac, Trail left alone'));
    expect(taking).toHaveLength(7 * 3 * 4);
    expect(names.filter((name) => /Medevac, Trail (reset|kept)/.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(names.length);
    expect((await testPaths(taking.slice(0, 1), IDLE)).transitions.covered).toContain(
      'resetTrail.always.trailLeftAlone',
    );
  });
});

test('allWays searches roundMachine too, and refuses what is not one of ours', { tags: 'long' }, () => {
  const ways = allWays({ machine: roundMachine });
  expect(ways.map(({ machine }) => machine)).toEqual(Array(426).fill('roundMachine'));
  expect(issuesOf(() => allWays({ machine: {} }))).toMatchObject([{ path: 'machine' }]);
});

describe('a state with no meta, in place of Commitment', () => {
  const machine = changed([], (round) => {
    const { coupRedeploy } = round.states;
    const onDone = [coupRedeploy.onDone[0], { target: 'cutAgain' }];
    const cutAgain = { entry: 'cutAid', always: 'coupReset' };
    return { ...round, states: { ...round.states, coupRedeploy: { ...coupRedeploy, onDone }, cutAgain } };
  });
  const path = game(table({ casualties: { usTroops: 1 } }), PASSES.slice(0, -1));

  test('is covered, and is followed by the live chart', async () => {
    const { states } = await testPaths([path], IDLE, createCoverage({ machine }));
    expect([states.covered.includes('cutAgain'), replay(path, { machine }).position.aid]).toEqual([
      true,
      15 - 3 - 3,
    ]);
    const chart = createLiveChart();
    const actor = createActor(machine, { input: path.position, inspect: chart.inspect }).start();
    path.events.forEach((event) => actor.send(event));
    expect(chart.whereabouts().previous).toContain('cutAgain');
  });

  test('takes its place in the overview', () => {
    const { stops, links } = flowOf(machine.root);
    expect(stops.map(({ key }) => key).slice(-5)).toEqual([
      'coupSupport',
      'coupRedeploy',
      'cutAgain',
      'coupReset',
      'gameOver',
    ]);
    expect(
      links.filter(({ from }) => from.key === 'coupRedeploy').map(({ kind, to }) => [kind, to.key]),
    ).toEqual([
      ['ending', 'gameOver'],
      ['onward', 'cutAgain'],
    ]);
  });

  test('is laid out, although the same part of ours was laid out first', async () => {
    const drawnIn = async ({ states }) => {
      const { names } = await layoutsOf(states.coupCard.states.coupRound, { width: 900, height: 900 });
      return names.states.map(({ state }) => state.id);
    };
    expect(await drawnIn(coupMachine)).not.toContain('cutAgain');
    expect(await drawnIn(machine)).toContain('cutAgain');
  });
});

test('two transitions on one event list each move once, and either can take it', () => {
  const machine = changed(['coupSupport', 'pacifyUS'], (state) => {
    const usual = state.on.coupPacifyUS;
    return { ...state, on: { ...state.on, coupPacifyUS: [{ ...usual, guard: 'hasTerrorToRemove' }, usual] } };
  });
  const input = table({ spaces: { hue: garrison({ terror: 1 }) } });
  const [snapshot, stock] = [machine, coupMachine].map((one) => createActor(one, { input }).getSnapshot());
  const listed = legalEvents(snapshot).map((event) => JSON.stringify(event));
  expect(new Set(listed).size).toBe(listed.length);
  // The added row lets US shift anywhere, which the usual one does not.
  expect([whyNot(snapshot, us('saigon')), whyNot(stock, us('saigon'))?.code]).toEqual([
    undefined,
    'noPolice',
  ]);
  expect(checkGuards(snapshot, us('saigon')).map(({ guard }) => guard)).toEqual(['hasTerrorToRemove']);
  expect(previewOf(snapshot, us('saigon')).cost).toBe(3);
  expect(candidateEvents(snapshot)).toEqual(candidateEvents(stock));
  expect(choicesOf(snapshot, { targetSpace: 'hue' }).moves).toEqual([us('hue', 'removeTerror'), us('hue')]);
  expect(new Set(idsOf(machine)).size).toBe(idsOf(coupMachine).length + 1);
});
