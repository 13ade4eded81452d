import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { coupMachine, resume, traceOf, variant } from 'fitl-coup';
import { adviceAt, outlook } from 'fitl-coup/advice';
import {
  allWays,
  conform,
  conformanceCases,
  coveringPaths,
  createCoverage,
  nameOf,
  randomPaths,
  testPaths,
} from 'fitl-coup/testing';
import { game, issuesOf, table, TO } from '../helpers/games.js';
import graft, { loseFace } from '../helpers/graft.js';
import { assertSound, assertTraceIsComplete, oracleDriver } from '../helpers/referee.js';
import { oracleEngine } from '../oracle/engine.js';
import * as oracle from '../oracle/graft.js';

const graftDriver = {
  start: (position) => ({ state: oracle.start(position) }),
  send: (subject, event) => (subject.state = oracle.next(subject.state, event)),
  check: ({ state }, snapshot) => void assertSound(state, snapshot),
};
const graftEngine = {
  ...oracleEngine,
  start: graftDriver.start,
  send: (subject, event) =>
    Object.assign(subject, { state: oracle.next(subject.state, event), legal: undefined }),
};
const at = (machine, position, ...events) => resume(game(position, ...events), { machine }).snapshot;
const PHASES = ['Victory', 'Resources', 'Support', 'Redeploy', 'Commitment', 'Reset'].map(
  (one) => `coup${one}`,
);

describe('against an oracle that is changed in the same way', { tags: 'long' }, () => {
  test('random games agree, and do not with the printed oracle', async () => {
    const paths = randomPaths({ machine: graft, seed: 40, count: 150 });
    const { transitions } = await testPaths(paths, graftDriver);
    expect(transitions.covered).toEqual(
      expect.arrayContaining(['loseFace.always.loseFace', 'loseFace.always.notDue']),
    );
    await expect(testPaths(paths, oracleDriver(), { shrink: false })).rejects.toThrow('"variant":"graft"');
  });

  test('the ways agree, also when read from JSON', async () => {
    const ways = JSON.parse(JSON.stringify(allWays({ machine: graft })));
    expect((await testPaths(ways, graftEngine, { machine: graft })).paths.whole).toBe(ways.length);
    await expect(testPaths(ways, graftEngine)).rejects.toThrow('changed chart, "graft"');
  });

  test('conform passes it, and finds only the added state in an engine that lacks that', async () => {
    expect((await conform(graftEngine, { machine: graft, effects: false })).findings).toEqual([]);
    const machine = variant(coupMachine, { name: 'face', add: [loseFace] });
    const { findings } = await conform(oracleEngine, { machine, effects: false });
    expect(findings).toMatchObject([
      { rule: '6.2a', message: expect.stringContaining('Patronage drops by 1') },
    ]);
  });
});

test(
  'each printed way through the Resources Phase goes through an added branch, and past it',
  { tags: 'long' },
  () => {
    const printed = allWays();
    const earning = printed.filter((way) =>
      traceOf(resume(way).snapshot).some(({ phase }) => phase === 'coupResources'),
    );
    const names = allWays({ machine: variant(coupMachine, { name: 'face', add: [loseFace] }) }).map(nameOf);
    expect(names.filter((name) => name.includes('loseFace'))).toHaveLength(earning.length);
    expect(new Set(names).size).toBe(printed.length + earning.length);
  },
);

test('the cases of a skipped phase go, and those of an added state sit on its edge', { tags: 'long' }, () => {
  const cases = conformanceCases({ machine: graft, effects: true });
  const ofCommitment = cases.filter(({ rule }) => rule.startsWith('6.5'));
  // Great Society still borrows it.
  expect(ofCommitment.length).toBeGreaterThan(0);
  expect(ofCommitment.filter(({ name }) => !name.startsWith('Borrowed Commitment: Great Society'))).toEqual(
    [],
  );
  const aids = cases.filter(({ rule }) => rule === '6.2a').map(({ position }) => position.aid);
  expect(aids).toEqual(expect.arrayContaining([0, 4, 5]));
});

test('the kit says so if an example cannot lead both through its state and past it', { tags: 'long' }, () => {
  // ARVN earns at least the Econ of 15 first.
  const when = {
    about: 'ARVN is broke.',
    holds: ({ arvnResources }) => arvnResources === 0,
    example: { arvnResources: 0 },
  };
  const machine = variant(coupMachine, { name: 'broke', add: [{ ...loseFace, when }] });
  for (const make of [allWays, conformanceCases])
    expect(issuesOf(() => make({ machine }))).toMatchObject([{ path: 'loseFace' }]);
  const always = variant(coupMachine, {
    name: 'always',
    add: [{ ...loseFace, when: { ...when, holds: () => true } }],
  });
  expect(() => conformanceCases({ machine: always })).toThrow('true on every table');
});

test('the edge of a case allows for the phases before its state', { tags: 'long' }, () => {
  const when = {
    about: 'ARVN is rich.',
    holds: ({ arvnResources }) => arvnResources >= 60,
    example: { arvnResources: 75 },
  };
  const machine = variant(coupMachine, { name: 'rich', add: [{ ...loseFace, when }] });
  const cases = conformanceCases({ machine, effects: false }).filter(({ rule }) => rule === '6.2a');
  // ARVN first earns Aid 13 and Econ 15.
  expect(cases.map(({ position }) => position.arvnResources)).toEqual(expect.arrayContaining([31, 32]));
});

test('a machine that is not ours gets a plain refusal', async () => {
  const machine = createMachine({ initial: 'idle', states: { idle: {} } });
  const refusal = 'machine: must be coupMachine, roundMachine or borrowedMachine';
  for (const call of [
    allWays,
    conformanceCases,
    createCoverage,
    (options) => randomPaths({ ...options, seed: 1, count: 1 }),
    (options) => coveringPaths({ ...options, position: table() }),
    (options) => resume(game(table()), options),
    () => variant(machine, { name: 'trial' }),
  ])
    expect(() => call({ machine })).toThrow(refusal);
  await expect(conform(oracleEngine, { machine })).rejects.toThrow(refusal);
  await expect(testPaths([game(table())], oracleEngine, { machine })).rejects.toThrow(refusal);
});

describe('advice', () => {
  const final = table({ cards: { coupsLeft: 1 } });
  const adding = (after, fields) =>
    variant(coupMachine, { name: 'trial', add: [{ ...loseFace, after, ...fields }] });

  test('solves the final round if the changes are behind it or past its end', () => {
    // Aid is 15, so the table is the same as in the printed game.
    expect(outlook(at(graft, final))).toEqual(outlook(at(coupMachine, final)));
  });

  test('says that it cannot if one is still to come', () => {
    for (const machine of [
      adding('coupSupport'),
      variant(coupMachine, { name: 'trial', skip: ['coupRedeploy'] }),
    ]) {
      expect(() => outlook(at(machine, final))).toThrow('This variant changes the rest of the round');
      expect(adviceAt(at(machine, final)).suggestion.text).toContain('cannot be solved');
    }
  });

  test('counts a withdrawal up to the end of Commitment, and no further', () => {
    const change = () => ({ spaces: { saigon: { supportOpposition: 'activeSupport' } } });
    const snapshot = at(adding('coupCommitment', { when: undefined, change }), table(), TO.commitment);
    expect(adviceAt(snapshot).withdrawalNets).toEqual([{ pieces: 0, us: 0, vc: 0 }]);
  });
});

test(
  'with any phases skipped and a state after each, games replay, and advice is legal',
  { tags: 'long' },
  async () => {
    const add = PHASES.map((after) => ({
      state: `${after}Tax`,
      after,
      text: 'VC gains 1 Resource.',
      change: ({ vcResources }) => ({ vcResources: Math.min(75, vcResources + 1) }),
    }));
    for (let mask = 0; mask < 2 ** PHASES.length; mask++) {
      const skip = PHASES.filter((_, index) => mask & (1 << index));
      const machine = variant(coupMachine, { name: 'trial', skip, add: mask % 3 ? add : [] });
      const paths = randomPaths({ machine, seed: mask, count: 2 });
      let moves = 0;
      await testPaths(paths, {
        start: (position) => position,
        send() {},
        check(position, snapshot) {
          assertTraceIsComplete(position, snapshot);
          const [first] =
            (moves++ % 4 === 0 && adviceAt(snapshot, { maxWork: 20_000 }).suggestion?.events) || [];
          return !first || snapshot.can(first);
        },
      });
    }
  },
);
