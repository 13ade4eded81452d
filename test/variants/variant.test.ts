import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  coupMachine,
  gameOf,
  houseRules,
  migrateSnapshot,
  positionOf,
  replay,
  resume,
  roundMachine,
  stepOf,
  traceOf,
  variant,
  viewOf,
} from 'fitl-coup';
import { CoupTable } from 'fitl-coup/react';
import { borrow, entries, game, garrison, issuesOf, PASSES, table, TO, us } from '../helpers/games.js';
import graft, { loseFace } from '../helpers/graft.js';

const play = (machine, position, ...events) => {
  const { snapshot, refused } = resume(game(position, ...events), { machine });
  expect(refused).toBeUndefined();
  return viewOf(snapshot);
};
const withState = (fields, machine = coupMachine) =>
  variant(machine, { name: 'trial', add: [{ ...loseFace, when: undefined, ...fields }] });
const skipping = (...skip) => variant(coupMachine, { name: 'trial', skip });
const FINAL = { cards: { coupsLeft: 1 } };

describe('an added state', () => {
  test('runs when its condition holds on the table as it then is, and is in the trace', () => {
    // One Casualty takes Aid from 7 to 4 in the Resources Phase.
    const view = play(graft, table({ aid: 7, casualties: { usTroops: 1 } }));
    expect(view.position.patronage).toBe(9);
    expect(entries(view, 'addedState')).toMatchObject([
      { rule: '6.2a', phase: 'coupResources', text: 'Patronage drops by 1. Patronage 10 → 9.' },
    ]);
    const spared = play(graft, table({ aid: 5 }));
    expect([spared.position.patronage, entries(spared, 'addedState')]).toEqual([10, []]);
  });

  test('does not run after a phase that ended the game, nor after a borrowed one', () => {
    expect(play(withState({ after: 'coupVictory' }), table({ patronage: 60 })).position.patronage).toBe(60);
    const afterRedeploy = withState({ after: 'coupRedeploy' });
    expect(play(afterRedeploy, table(FINAL), TO.commitment).position.patronage).toBe(10);
    expect(play(afterRedeploy, table(), TO.commitment).position.patronage).toBe(9);
    const society = table({ cards: { played: 73 } });
    const borrowed = play(withState({ after: 'coupCommitment' }), society, borrow(), PASSES[0]);
    expect([borrowed.step, borrowed.position.patronage]).toEqual(['eventCard', 10]);
  });

  test('runs in the order given, also across a variant of a variant', () => {
    const doubled = { state: 'graftPays', change: ({ patronage }) => ({ patronage: patronage * 2 }) };
    const view = play(withState(doubled, graft), table({ aid: 0 }));
    expect([view.position.patronage, entries(view, 'addedState').map(({ rule }) => rule)]).toEqual([
      (10 - 1) * 2,
      ['6.2a', '6.2b'],
    ]);
  });

  test('can change a space, and Control follows', () => {
    const change = () => ({ spaces: { hue: { pieces: { nvaTroops: 3 } } } });
    const view = play(withState({ change }), table());
    expect(view.position.spaces.hue.pieces).toEqual({ arvnUndergroundRangers: 1, nvaTroops: 3 });
    expect([view.scores.nva, view.trace.findLast(({ rule }) => rule === '6.2a').text]).toEqual([
      2,
      expect.stringMatching(/Hue.*NVA Control/),
    ]);
  });

  test.each([
    { cards: { played: 125, coupsLeft: 6 } },
    { cards: { played: 129, coupsLeft: 2 }, leaders: [128, 127, 126, 125] },
    { cards: { played: 127, upcoming: [128], coupsLeft: 5 }, leaders: [130] },
  ])(
    'runs when every Coup card is accounted for, although the one in play has become a leader: %j',
    (fields) => {
      expect(play(withState({}), table(fields)).position.patronage).toBe(9);
    },
  );

  test('changes nothing by writing to the position that it is given', () => {
    const change = (position) => ((position.aid = 70), {});
    expect(play(withState({ change }), table()).position.aid).toBe(15);
  });
});

describe('a skipped phase', () => {
  test('is not played', () => {
    const view = play(graft, table({ casualties: { usTroops: 3 } }), TO.commitment);
    expect([view.step, view.position.casualties]).toEqual(['eventCard', { usTroops: 3 }]);
    expect(play(skipping('coupVictory'), table({ patronage: 60 })).step).toBe('pacifyUS');
  });

  test('is still borrowed by an Event card', () => {
    expect(play(graft, table({ cards: { played: 73 } }), borrow()).step).toBe('commitment');
  });

  test('leaves the final round to end the game, even if it is Redeploy or all six', () => {
    const all = ['Victory', 'Resources', 'Support', 'Redeploy', 'Commitment', 'Reset'].map(
      (one) => `coup${one}`,
    );
    expect(play(skipping('coupRedeploy'), table(FINAL), TO.redeployARVNTroops).result.reason).toBe(
      'finalCoup',
    );
    expect(play(skipping('coupRedeploy'), table(), TO.redeployARVNTroops).step).toBe('commitment');
    expect(play(skipping(...all), table(FINAL)).result.reason).toBe('finalCoup');
    expect(play(skipping(...all), table()).step).toBe('eventCard');
  });
});

test('a variant of roundMachine plays one card, and gives its output', () => {
  const actor = createActor(withState({}, roundMachine), { input: table() }).start();
  PASSES.forEach((event) => actor.send(event));
  expect(actor.getSnapshot().output).toMatchObject({ roundPlayed: true, position: { patronage: 9 } });
});

test('CoupTable tells of an added state', () => {
  const snapshot = createActor(graft, { input: table({ aid: 0 }) }).getSnapshot();
  expect(renderToStaticMarkup(createElement(CoupTable, { snapshot, onMove() {} }))).toContain(
    'Patronage drops by 1',
  );
});

test('house rules work on a variant, whichever is made first', () => {
  const guards = houseRules({ hasPolice: { holds: () => false, why: () => 'No.' } });
  const position = table({ aid: 0, spaces: { hue: garrison() } });
  const first = variant(coupMachine.provide({ guards }), { name: 'graft', add: [loseFace] });
  for (const machine of [graft.provide({ guards }), first]) {
    const { snapshot, refused } = resume(game(position, us('hue')), { machine });
    expect([refused.message, positionOf(snapshot).patronage]).toEqual(['No.', 9]);
    expect(gameOf(snapshot)).toMatchObject({ variant: 'graft', houseRules: ['hasPolice'] });
  }
});

describe('a save', () => {
  const actor = createActor(graft, { input: table({ aid: 0 }) }).start();
  actor.send(PASSES[0]);
  const [save, stored] = JSON.parse(
    JSON.stringify([gameOf(actor.getSnapshot()), actor.getPersistedSnapshot()]),
  );
  const other = variant(coupMachine, { name: 'other', add: [loseFace] });

  test('names its variant, and replays only on a machine of that name', () => {
    expect([save.variant, save.houseRules]).toEqual(['graft', undefined]);
    expect(traceOf(createActor(graft, { input: save }).getSnapshot())).toEqual(traceOf(actor.getSnapshot()));
    for (const options of [undefined, { machine: other }])
      expect(issuesOf(() => replay(save, options))[0].message).toContain('"graft"');
  });

  test('is migrated on the variant of its name, and a printed game is not', () => {
    const snapshot = migrateSnapshot(stored, { machines: [other, graft] });
    const restored = createActor(graft, { snapshot }).getSnapshot();
    expect([stepOf(restored), positionOf(restored).patronage]).toEqual(['pacifyARVN', 9]);
    expect(() => migrateSnapshot(stored)).toThrow('graft');

    const printed = createActor(coupMachine, { input: table({ aid: 0 }) }).getPersistedSnapshot();
    const same = migrateSnapshot(JSON.parse(JSON.stringify(printed)), { machines: [graft] });
    expect(positionOf(createActor(coupMachine, { snapshot: same }).getSnapshot()).patronage).toBe(10);
    expect(() => stepOf(createActor(graft, { snapshot: same }).getSnapshot())).toThrow('graft');
  });
});

describe('bad input', () => {
  const adding = (fields) => ({ name: 'trial', add: [{ ...loseFace, ...fields }] });
  const when = (fields) => adding({ when: { ...loseFace.when, ...fields } });

  test.each([
    [{ name: 'trial', skip: ['coupCommit'] }, 'skip.0', /coupCommitment/],
    [{ name: 'trial', skip: ['cardBoundary'] }, 'skip.0', /cardBoundary/],
    [{ name: ' ' }, 'name', /some words/],
    [{ name: 'trial', skips: [] }, 'skips', /skip/],
    [adding({ after: 'resources' }), 'add.0.after', /coupResources/],
    [adding({ state: 'pacifyUS' }), 'add.0.state', /"pacifyUS" is already in use/],
    [adding({ state: 'cutAid' }), 'add.0.state', /already in use/],
    [adding({ state: 'lose.face' }), 'add.0.state', /one word/],
    [{ name: 'trial', add: [loseFace, loseFace] }, 'add.1.state', /already in use/],
    [adding({ change: { aid: 1 } }), 'add.0.change', /must be a function/],
    [when({ example: { aid: 5 } }), 'add.0.when.example', /must make when.holds true for loseFace/],
    [when({ example: { aid: 0, trail: 9 } }), 'add.0.when.example', /impossible table for loseFace: trail/],
    [when({ holds: ({ aid }) => aid }), 'loseFace', /true or false/],
  ])('%j is refused', (options, path, message) => {
    expect(issuesOf(() => variant(coupMachine, options))).toMatchObject([
      { path, message: expect.stringMatching(message) },
    ]);
  });

  const FAULTS = [
    [() => JSON.parse('{'), /loseFace: its change threw SyntaxError/],
    [() => ({ patronage: -1 }), /loseFace: its change would make an impossible table: patronage/],
    [() => ({ rules: 'base' }), /loseFace: .*rules: cannot change in mid-round/],
    [() => ({ patronnage: 1 }), /loseFace: .*patronnage/],
    [() => undefined, /loseFace: .*a patch is an object/],
    [async () => ({ patronage: 1 }), /loseFace: .*a patch is an object/],
  ];

  test.each(FAULTS)('a change that fails is named, and the game so far is kept: %s', (change, message) => {
    for (const [after, events] of [
      ['coupResources', []],
      ['coupSupport', TO.redeployARVNTroops],
    ]) {
      const actor = createActor(withState({ after, change }), { input: table() });
      actor.subscribe({ error() {} });
      actor.start();
      events.forEach((event) => actor.send(event));
      const snapshot = actor.getSnapshot();
      expect(snapshot.error.message).toMatch(message);
      expect(gameOf(snapshot)).toMatchObject({
        variant: 'trial',
        position: { aid: 15 },
        events: events.slice(0, -1),
      });
      expect(() => replay(game(table(), events), { machine: snapshot.machine })).toThrow(message);
    }
  });
});
