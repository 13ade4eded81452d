import { describe, expect, test } from 'vitest';
import {
  and,
  createActor,
  createMachine,
  initialTransition,
  not,
  stateIn,
  StateMachine,
  transition,
} from 'xstate';
import {
  coupMachine,
  houseRules,
  onTraceEntry,
  playbook,
  replay,
  resume,
  roundMachine,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { mostPoints } from 'fitl-coup/advice';
import { coveringPaths, testPaths } from 'fitl-coup/testing';
import { at, pass, us } from '../helpers/games.js';

const { trace } = replay(playbook);

/** A copy of `coupMachine` with another guard on US's Pacification. */
function guardedBy(change, guards) {
  const path = ['coupCard', 'coupRound', 'coupSupport', 'pacifyUS'].flatMap((key) => ['states', key]);
  const set = (part, [key, ...rest]) => (key ? { ...part, [key]: set(part[key], rest) } : change(part));
  const config = set(coupMachine.config, [...path, 'on', 'coupPacifyUS', 'guard']);
  return createMachine(config, coupMachine.implementations).provide({ guards });
}
const startOf = (machine) => resume(playbook.position, { machine }).snapshot;

describe('a machine is its config and its implementations', () => {
  test('so a copy emits every entry', () => {
    const heard = [];
    const copy = createMachine({ ...coupMachine.config }, coupMachine.implementations);
    const inspect = onTraceEntry((entry) => heard.push(entry));
    const actor = createActor(copy, { input: playbook.position, inspect }).start();
    playbook.events.forEach((event) => actor.send(event));
    expect(heard).toHaveLength(47);
    expect(heard).toEqual(trace);
  });

  test('so pure transition gives each entry as an emit action', () => {
    let [snapshot, actions] = initialTransition(coupMachine, playbook.position);
    for (const event of playbook.events) {
      const [next, more] = transition(coupMachine, snapshot, event);
      [snapshot, actions] = [next, [...actions, ...more]];
    }
    expect(actions.map(({ type, params }) => [type, params.event])).toEqual(
      trace.map((entry) => ['xstate.emit', entry]),
    );
  });

  test.each([coupMachine, roundMachine])('and $id has no method or guard with anything added', (machine) => {
    expect(machine.provide).toBe(StateMachine.prototype.provide);
    expect([machine.transition.name, machine.getInitialSnapshot.name]).toEqual([
      'bound transition',
      'bound getInitialSnapshot',
    ]);
    const guards = { ...machine.implementations.guards, ...houseRules({ byUS: { holds: () => true } }) };
    expect(Object.values(guards).flatMap(Object.keys)).toEqual([]);
  });
});

describe("XState's own guards", () => {
  test('`and` in a copied config gives the same view and refusals', () => {
    const [copy, stock] = [startOf(guardedBy(({ names }) => and(names))), at(playbook.position)];
    expect(viewOf(copy)).toEqual(viewOf(stock));
    expect(whyNot(copy, us('hue'))).toEqual(whyNot(stock, us('hue')));
  });

  const notSaigon = ({ event }) => event.targetSpace.toLowerCase() !== 'saigon';

  test.each([
    ['inline', guardedBy((guard) => and([guard, notSaigon]))],
    ['named', guardedBy((guard) => and([guard, 'notSaigon']), { notSaigon })],
  ])('a condition added there, %s, is a house rule', (_, machine) => {
    const snapshot = startOf(machine);
    const stock = viewOf(at(playbook.position));
    expect(viewOf(snapshot)).toEqual({
      ...stock,
      legal: stock.legal.filter((one) => one.targetSpace !== 'saigon'),
    });
    expect([us('saigon'), us('hue'), pass('us')].map((event) => whyNot(snapshot, event)?.code)).toEqual([
      'houseRule',
      'terrorBlocksShift',
      undefined,
    ]);
    expect(() => mostPoints(snapshot)).toThrow('A house rule replaces the guard of pacifyUS.coupPacifyUS');
  });

  test('a provided `stateIn` sees the state', () => {
    const inStep = stateIn('#cardBoundary.coupCard.coupRound.coupSupport.pacifyUS');
    const legalUnder = (hasPolice) =>
      viewOf(startOf(coupMachine.provide({ guards: { hasPolice } }))).legal.map((one) => one.targetSpace);
    expect(legalUnder(inStep)).toContain('saigon');
    expect(legalUnder(not(inStep))).toEqual([undefined]);
  });
});

test('coverage is no house rule, and hides none', async () => {
  const gainsUnder = async (machine) => {
    const gains = [];
    const paths = coveringPaths({ machine, position: playbook.position, until: 'pacifyARVN' });
    await testPaths(paths, {
      start: () => 0,
      send: () => 0,
      check: (_, expected) => gains.push(mostPoints(expected)),
    });
    return gains;
  };
  expect((await gainsUnder(coupMachine))[0]).toEqual(mostPoints(at(playbook.position)));
  await expect(gainsUnder(coupMachine.provide({ guards: { hasPolice: () => true } }))).rejects.toThrow(
    'A house rule replaces hasPolice,',
  );
});

test('a stored snapshot is told of resolveState, which then works', () => {
  const actor = createActor(coupMachine, { input: playbook.position }).start();
  const stored = JSON.parse(JSON.stringify(actor.getPersistedSnapshot()));
  expect(() => viewOf(stored)).toThrow('machine.resolveState(stored)');
  expect(() => whyNot(stored, pass('us'))).toThrow('machine.resolveState(stored)');
  expect(viewOf(coupMachine.resolveState(stored))).toEqual(viewOf(actor.getSnapshot()));
});
