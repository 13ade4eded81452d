import assert from 'node:assert/strict';
import { getPathsFromEvents, getShortestPaths } from '@xstate/graph';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor, initialTransition } from 'xstate';
import { stringify } from 'yaml';
import {
  coupMachine,
  dealCard,
  gameOf,
  parsePosition,
  playbook,
  positionOf,
  replay,
  resume,
  roundMachine,
  stepOf,
  traceOf,
  viewOf,
} from 'fitl-coup';
import { readGame, writeGame } from 'fitl-coup/files';
import { createLiveChart } from 'fitl-coup/inspect';
import { traversalOptions } from 'fitl-coup/testing';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, playOut } from '../helpers/dice.js';
import {
  at,
  borrow,
  edit,
  END_CARD,
  game,
  garrison,
  issuesOf,
  pass,
  PASSES,
  play,
  refusalOf,
  reveal,
  table,
  TO,
  update,
  us,
} from '../helpers/games.js';
import { assertTraceIsComplete } from '../helpers/referee.js';

const onEvent = (fields) => table({ cards: { played: 1, upcoming: [] }, ...fields });
const between = table({ cards: { played: null, upcoming: [] } });

describe('editTable', () => {
  test('merges objects, replaces lists, and removes what is null', () => {
    const spaces = { hue: garrison({ terror: 2 }), kontum: garrison() };
    const patch = {
      ineligible: ['vc'],
      spaces: { hue: { terror: null, pieces: { usTroops: 3 } }, kontum: null },
    };
    const { position } = play(onEvent({ spaces, ineligible: ['us'] }), edit(patch));
    expect([position.ineligible, position.spaces.hue, position.spaces.kontum]).toEqual([
      ['vc'],
      { pieces: { usTroops: 3, arvnTroops: 1, arvnPolice: 1 } },
      undefined,
    ]);
  });

  test('merges the options, and the round follows the new one', () => {
    const start = onEvent({ rules: { preset: 'base', partners: ['coin'] }, casualties: { usTroops: 1 } });
    const view = play(start, edit({ rules: { rotation: true }, cards: { played: 128 } }), TO.commitment);
    expect([view.position.rules, view.ruleSet.partners, view.step]).toEqual([
      { preset: 'base', partners: ['coin'], rotation: true },
      ['coin'],
      'rotation',
    ]);
    expect(view.trace[1].text).toBe(
      'The table is corrected. Played card Gulf of Tonkin (1) → Nguyen Van Thieu (128); ' +
        'Rule set {preset:base,partners:[coin]} → {preset:base,rotation:true,partners:[coin]}.',
    );
  });

  test('is taken between cards, where it may show the next one', () => {
    expect(play(between, edit({ aid: 3 })).step).toBe('awaitingCard');
    expect(play(between, edit({ cards: { upcoming: [5, 6] } })).position.cards).toMatchObject({
      played: 5,
      upcoming: [6],
    });
  });

  test('lets no card borrow twice, and another card once', () => {
    const borrowed = [borrow(), edit({ aid: 1 })];
    const start = table({ cards: { played: 84, upcoming: [] } });
    const away = edit({ cards: { played: 96 } });
    expect(refusalOf(start, borrowed, borrow()).code).toBe('alreadyBorrowed');
    expect(refusalOf(start, borrowed, away, borrow())).toBeUndefined();
    expect(refusalOf(start, borrowed, away, edit({ cards: { played: 84 } }), borrow()).code).toBe(
      'alreadyBorrowed',
    );
    expect(refusalOf(start, borrowed, END_CARD, reveal(84), borrow())).toBeUndefined();
  });

  const cyclic = { cards: {} };
  cyclic.cards.cards = cyclic;

  test.each([
    [{ aid: 99 }, 'invalidBoard'],
    [{ aid: null }, 'invalidBoard'],
    [{ colour: 1 }, 'invalidBoard'],
    [{ cards: { upcoming: [1] } }, 'invalidBoard'],
    [JSON.parse('{ "__proto__": { "aid": 1 } }'), 'invalidBoard'],
    [[], 'malformedEvent'],
    [null, 'malformedEvent'],
    [undefined, 'malformedEvent'],
    [cyclic, 'malformedEvent'],
  ])('refuses a bad patch: %#', (patch, code) => expect(refusalOf(onEvent(), edit(patch)).code).toBe(code));

  test('leads to just what a new machine would do on that table, from any table', () => {
    /** The merge patch from one to the other. */
    const patchOf = (from, to) =>
      [from, to].every((value) => value?.constructor === Object)
        ? Object.fromEntries(Object.keys({ ...from, ...to }).map((key) => [key, patchOf(from[key], to[key])]))
        : (to ?? null);
    const property = fc.property(positions, positions, dice, (one, other, stream) => {
      const from = parsePosition({ ...one, cards: { coupsLeft: 1 } });
      const to = parsePosition(other);
      const optionsOf = ({ rules }) => (typeof rules === 'string' ? { preset: rules } : rules);
      const correction = edit({ ...patchOf(from, to), rules: patchOf(optionsOf(from), optionsOf(to)) });
      const { events, snapshot } = playOut(to, stream);
      const edited = at(from, correction, events);
      const seenIn = ({ position, ...view }) => ({ ...view, ...position, rules: optionsOf(position) });
      assert.deepEqual(
        seenIn({ ...viewOf(edited), trace: traceOf(edited).slice(1) }),
        seenIn(viewOf(snapshot)),
      );
      assertTraceIsComplete(from, edited);
      assert.deepEqual(readGame(writeGame(gameOf(edited))).game, game(from, correction, events));
    });
    fc.assert(property, runs(20));
  });

  test('is read from a file as people type it', () => {
    const read = (patch) =>
      readGame(`${stringify(between)}events: [{ type: Edit Table, table: ${patch} }]`).game.events;
    expect(
      read(
        '{ Econ: "9", cards: { played: Ky }, spaces: { Huế: null, Kontum: none, Saigon: { pieces: { Police: ~ } } } }',
      ),
    ).toEqual([
      edit({
        totalEcon: 9,
        cards: { played: 127 },
        spaces: { hue: null, kontum: null, saigon: { pieces: { arvnPolice: null } } },
      }),
    ]);
    expect(() => read('{ spaces: { hue: } }')).toThrow('write null to remove it');
  });
});

test('a pass that names its step is taken once, however often it is sent', () => {
  const once = { ...pass('arvn'), step: 'redeployARVNTroops' };
  expect(play(table(), TO.redeployARVNTroops, once).step).toBe('redeployARVNPolice');
  expect(refusalOf(table(), TO.redeployARVNTroops, once, once).code).toBe('wrongStep');
});

describe.each([coupMachine, roundMachine])('a game as the input of $id', (machine) => {
  const upTo = (count) => ({ ...playbook, events: playbook.events.slice(0, count) });

  test('starts where its events end, and emits only what follows', () => {
    const heard = [];
    const actor = createActor(machine, { input: upTo(12) });
    actor.on('*', (entry) => heard.push(entry));
    const past = traceOf(actor.start().getSnapshot());
    playbook.events.slice(12).forEach((event) => actor.send(event));
    expect([...past, ...heard]).toEqual(replay(playbook, { machine }).trace);
    expect(gameOf(actor.getSnapshot())).toEqual({
      ...playbook,
      machine: machine === roundMachine ? 'roundMachine' : undefined,
    });
  });

  test('may be played to its end, by pure transition too', () => {
    const ended = game(table({ cards: { coupsLeft: 1 } }), TO.commitment);
    for (const input of [playbook, ended]) {
      const { status, value, output } = resume(input, { machine }).snapshot;
      expect(initialTransition(machine, input)[0]).toMatchObject({ status, value, output });
    }
  });

  test('with a refused event is an InputError that says why, under the rules of the machine', () => {
    const input = game(playbook.position, us('saigon'), us('hue'));
    const errorUnder = (guards) => createActor(machine.provide({ guards }), { input }).getSnapshot().error;
    expect(errorUnder({})).toMatchObject({
      name: 'InputError',
      issues: [{ path: 'events.1', message: replay(input).refused.message }],
    });
    expect(errorUnder({ hasPolice: () => false }).issues[0].path).toBe('events.0');
  });

  test('shows the live chart the way that was taken, and no other', () => {
    const [restored, played] = [createLiveChart(), createLiveChart()];
    createActor(machine, { input: upTo(12), inspect: restored.inspect }).start();
    const actor = createActor(machine, { input: playbook.position, inspect: played.inspect }).start();
    upTo(12).events.forEach((event) => actor.send(event));
    expect(restored.whereabouts().way).toContain('agitateVC.coupPass');
    expect(restored.whereabouts()).toEqual(played.whereabouts());
  });

  test('is walked by @xstate/graph, which may also give no input', () => {
    const { fromState, ...options } = traversalOptions({
      machine,
      position: playbook.position,
      until: 'pacifyARVN',
    });
    expect(
      getShortestPaths(machine, { ...options, input: upTo(12), stopWhen: () => true })[0].state.value,
    ).toEqual(resume(upTo(12), { machine }).snapshot.value);
    expect(stepOf(getPathsFromEvents(machine, [pass('us')], { ...options, fromState })[0].state)).toBe(
      'pacifyARVN',
    );
  });
});

test('a game of any length is taken as input', () => {
  const long = game(
    onEvent(),
    Array.from({ length: 1000 }, (_, index) => update({ aid: index % 50 })),
  );
  expect(positionOf(createActor(coupMachine, { input: long }).getSnapshot()).aid).toBe(49);
});

test('gameOf leaves out refused events, outlasts a persisted snapshot, and is a copy', () => {
  const actor = createActor(roundMachine, { input: table() }).start();
  [pass('vc'), ...PASSES.slice(0, 2), { type: 'resumeGame' }].forEach((event) => actor.send(event));
  const expected = { ...game(parsePosition(table()), PASSES.slice(0, 2)), machine: 'roundMachine' };
  gameOf(actor.getSnapshot()).events[0].faction = 'nva';
  expect(gameOf(JSON.parse(JSON.stringify(actor.getPersistedSnapshot())))).toEqual(expected);
});

describe('dealCard', () => {
  const afterRound = table({ cards: { played: null, upcoming: [128], consecutiveCoupRounds: 1 } });

  test.each([
    [128, 1, { played: 128, upcoming: [1], consecutiveCoupRounds: 1 }],
    [43, 128, { played: 43, upcoming: [128], consecutiveCoupRounds: 0 }],
    [43, undefined, { played: 43, upcoming: [], consecutiveCoupRounds: 0 }],
  ])('deals %s with %s showing', (card, next, cards) => {
    expect(dealCard(afterRound, card, next)).toEqual(
      parsePosition({ ...afterRound, cards: { ...cards, coupsLeft: 3 } }),
    );
  });

  test('counts an Event card that is still on the table', () => {
    expect(
      dealCard(table({ cards: { played: 1, consecutiveCoupRounds: 1 } }), 128).cards.consecutiveCoupRounds,
    ).toBe(0);
  });

  test.each([[125], [131], [undefined], [7, 7]])('refuses %s', (...cards) => {
    expect(
      issuesOf(() => dealCard(table({ leaders: [125], cards: { played: null } }), ...cards)),
    ).toHaveLength(1);
  });

  test('refuses an Event card over a Coup card that has not been played', () => {
    expect(() => dealCard(dealCard(afterRound, 128), 17)).toThrow(
      'Nguyen Van Thieu (128), which has not been played',
    );
  });

  test.each([
    ['a round', at(table())],
    ['a borrowed phase', at(table({ cards: { played: 96 } }), borrow())],
    ['the end of the game', at(table({ patronage: 75 }))],
  ])('refuses any card on a table taken during %s', (_, snapshot) => {
    for (const card of [17, 126]) expect(() => dealCard(positionOf(snapshot), card)).toThrow('not a save');
  });

  test('with roundMachine, plays any deck as coupMachine does', () => {
    const property = fc.property(positions, dice, (position, stream) => {
      const deck = [position.cards.played, ...position.cards.upcoming];
      let table = parsePosition(position);
      let whole = at(position);
      for (const [index, card] of deck.entries()) {
        table = dealCard(table, card, deck[index + 1]);
        const { events, snapshot } =
          card > 124 ? playOut(table, stream, undefined, roundMachine) : { events: [END_CARD] };
        table = snapshot?.output.position ?? table;
        whole = at(position, gameOf(whole).events, events);
        if (snapshot?.output.result) break;
      }
      assert.deepEqual(
        { ...table, cards: table.cards.consecutiveCoupRounds },
        { ...positionOf(whole), cards: positionOf(whole).cards.consecutiveCoupRounds },
      );
    });
    fc.assert(property, runs(25));
  });
});
