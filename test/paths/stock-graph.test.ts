import * as ownPackage from '@xstate/graph';
import { describe, expect, test } from 'vitest';
import * as inXState from 'xstate/graph';
import { coupMachine, gameOf, playbook, positionOf, roundMachine, stepOf } from 'fitl-coup';
import { createTestModel, traversalOptions } from 'fitl-coup/testing';
import { garrison, issuesOf, pass, passAt, readJson, table, update, us } from '../helpers/games.js';

const { position, events } = playbook;
const after = readJson('fixtures/playbook-after.json');
const small = { position: table({ spaces: { hue: garrison() } }), until: 'agitateVC' };
const reversed = (event) => Object.fromEntries(Object.entries(event).reverse());

describe.each([
  ['@xstate/graph', ownPackage],
  ['xstate/graph', inXState],
])('%s', (_, graph) => {
  test.each([coupMachine, roundMachine])('invents no board for $id, and says what to pass', (machine) => {
    for (const walk of [
      () => graph.getPathsFromEvents(machine, events, { input: position }),
      () => graph.getShortestPaths(machine),
      () => graph.getSimplePaths(machine, {}),
      () => graph.getShortestPaths(machine, { serializeState: stepOf }),
      () => graph.createTestModel(machine).getShortestPaths(),
    ])
      expect(walk).toThrow('traversalOptions({ position })');
  });

  test('tells of a position that is refused', () => {
    expect(() => graph.getShortestPaths(coupMachine, { input: { ...position, aid: 99 } })).toThrow(
      'aid: must be',
    );
  });

  test('follows the Playbook to its printed board', () => {
    const options = traversalOptions({
      position,
      choose: (_, snapshot) => [events[gameOf(snapshot).events.length]],
    });
    const [path] = graph.getPathsFromEvents(coupMachine, events, options);
    expect([path.steps.length, positionOf(path.state)]).toEqual([24, after]);
  });

  test("finds an event whatever the order of its fields, and with or without a pass's step", () => {
    const moves = [reversed(us('hue')), pass('us'), reversed(passAt('pacifyARVN', 'arvn'))];
    expect(stepOf(graph.getPathsFromEvents(coupMachine, moves, traversalOptions(small))[0].state)).toBe(
      'agitateVC',
    );
  });

  test('takes the same options again and again', () => {
    // US shifts Hue 0, 1 or 2 levels, and ARVN up to the rest: 6 ends, by 3 + 6 states and 5 + 9 edges.
    const options = traversalOptions({ ...small, maxEdges: 14 });
    for (const walk of [graph.getShortestPaths, graph.getSimplePaths, graph.getShortestPaths])
      expect(walk(coupMachine, { ...options, toState: options.stopWhen })).toHaveLength(6);
  });

  test("generates paths for the kit's test model", () => {
    expect(createTestModel(small).getPaths(graph.createSimplePathsGen())).toHaveLength(6);
  });
});

describe("the kit's test model", () => {
  const model = createTestModel({ position, until: 'eventCard', maxEdges: 50 });

  test.each([
    ['as they are', events],
    ['with their fields in another order', events.map(reversed)],
    ['with no step in a pass', events.map(({ step, ...event }) => event)],
  ])("gives one path for the Playbook's moves %s, and builds no graph", (_, moves) => {
    expect(
      model.getPathsFromEvents(moves).map(({ steps, state }) => [steps.length, positionOf(state)]),
    ).toEqual([[24, after]]);
  });

  test('follows events that change nothing, and those past the end of the walk', () => {
    expect(model.getPathsFromEvents([...events, update({}), update({})])[0].steps).toHaveLength(26);
  });

  test.each([
    [us('hue'), 'Hue has 1 Terror'],
    [{ type: 'dance' }, 'is not an event'],
  ])('gives the reason for refusing %j', (move, words) => {
    expect(issuesOf(() => model.getPathsFromEvents([us('saigon'), move]))).toMatchObject([
      { path: 'events.1', message: expect.stringContaining(words) },
    ]);
  });

  test('gives its adjacency map twice, and still keeps to its limit', () => {
    const fitting = createTestModel({ ...small, maxEdges: 14 });
    expect([1, 2].map(() => Object.keys(fitting.getAdjacencyMap()).length)).toEqual([15, 15]);
    for (const tight of Array(2).fill(createTestModel({ ...small, maxEdges: 13 })))
      expect(() => tight.getAdjacencyMap()).toThrow('passed 13 edges');
  });
});
