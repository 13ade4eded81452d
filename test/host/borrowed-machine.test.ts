import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  borrowedMachine,
  dealCard,
  gameOf,
  houseRules,
  migrateSnapshot,
  positionOf,
  replay,
  resume,
  stepOf,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { createLiveChart } from 'fitl-coup/inspect';
import { CoupTable } from 'fitl-coup/react';
import { allWays, testPaths } from 'fitl-coup/testing';
import { fitl, scratch } from '../helpers/command.js';
import { arvn, borrow, garrison, issuesOf, pass, table } from '../helpers/games.js';
import { oracleEngine } from '../oracle/engine.js';
import * as oracle from '../oracle/index.js';

const [HONOLULU, GREAT_SOCIETY, TO_QUOC] = [64, 73, 84];
const on = (played, fields) =>
  table({ cards: { played, consecutiveCoupRounds: 1 }, spaces: { hue: garrison() }, ...fields });
const begin = (input, machine = borrowedMachine, options = {}) => createActor(machine, { input, ...options });
const asStored = (value) => JSON.parse(JSON.stringify(value));
const refusalOf = (input) => issuesOf(() => viewOf(begin(input).getSnapshot()));
const { write } = scratch();

describe('every way through a borrowed phase', () => {
  const ways = allWays({ rules: 'second-edition' }).filter(({ events }) => events[0]?.type === 'borrowPhase');

  test('ends on the oracle’s table, and emits its whole trace', () => {
    expect(new Set(ways.map(({ position }) => position.cards.played)).size).toBe(4);
    for (const { position, events } of ways) {
      const [{ faction }, ...moves] = events.slice(0, -1);
      const [actor, heard] = [begin({ position, faction }), []];
      actor.on('*', (entry) => heard.push(entry));
      actor.start();
      moves.forEach((move) => actor.send(move));
      const { cards, ...due } = oracle.observe(
        events.slice(0, -1).reduce(oracle.next, oracle.start(position)),
      ).position;
      expect(actor.getSnapshot().output).toEqual({
        position: { ...due, cards: { ...cards, borrowers: [cards.played] } },
        trace: heard,
      });
      expect([heard[1].type, heard.at(-1).type]).toEqual(['phaseBorrowed', 'phaseReturned']);
    }
  });

  test('goes on from a save or a persisted snapshot of any moment, and the live chart has its past', () => {
    for (const { position, events } of ways) {
      const [{ faction }, ...moves] = events.slice(0, -1);
      const live = createLiveChart();
      const actor = begin({ position, faction }, borrowedMachine, { inspect: live.inspect }).start();
      for (const move of [undefined, ...moves]) {
        if (move) actor.send(move);
        const now = actor.getSnapshot();
        const snapshot = migrateSnapshot(asStored(actor.getPersistedSnapshot()));
        for (const from of [{ input: asStored(gameOf(now)) }, { snapshot }]) {
          const chart = createLiveChart();
          const again = createActor(borrowedMachine, { ...from, inspect: chart.inspect })
            .start()
            .getSnapshot();
          expect([viewOf(again), gameOf(again)]).toEqual([viewOf(now), gameOf(now)]);
          if (now.status === 'active') expect(chart.whereabouts().way).toEqual(live.whereabouts().way);
        }
      }
    }
  });
});

test('Honolulu Conference lets the executing faction pacify, at the usual price', () => {
  const actor = begin({ position: on(HONOLULU), faction: 'arvn' }).start();
  expect(viewOf(actor.getSnapshot())).toMatchObject({ step: 'pacifyARVN', borrowedBy: HONOLULU, cost: 3 });
  [arvn('hue'), pass('arvn')].forEach((move) => actor.send(move));
  const end = actor.getSnapshot();
  expect([stepOf(end), whyNot(end, pass('us')).message]).toEqual([
    'eventCard',
    expect.stringContaining('phase is over'),
  ]);
  expect(end.output.position).toMatchObject({
    arvnResources: 17,
    cards: { played: HONOLULU, consecutiveCoupRounds: 0 },
  });
  expect(refusalOf({ position: end.output.position, faction: 'us' })[0].message).toContain(
    'has run its phase',
  );
  expect(dealCard(end.output.position, 125).cards).not.toHaveProperty('borrowers');
});

test.each([
  [{ position: on(HONOLULU) }, 'faction', 'give faction: us or arvn'],
  [{ position: on(HONOLULU), faction: 'vc' }, 'faction', 'must be us or arvn'],
  [{ position: on(GREAT_SOCIETY), faction: 'us' }, 'faction', 'give no faction'],
  [{ position: on(1) }, 'position.cards.played', 'runs no part of the round'],
  [{ position: on(128) }, 'position.cards.played', 'must be an Event card'],
  [{ position: on(null) }, 'position.cards.played', 'must be an Event card'],
  [{ position: on(TO_QUOC, { aid: 99 }) }, 'position.aid', '75'],
  [{ position: on(HONOLULU), fraction: 'us' }, 'fraction', ''],
  [{ format: 3, position: on(TO_QUOC), events: [{ type: 'endCard' }] }, 'events.0', 'must be borrowPhase'],
])('bad input %# is refused by name', (input, path, words) => {
  expect(refusalOf(input)).toMatchObject([{ path, message: expect.stringContaining(words) }]);
});

test('a house rule decides which card may borrow', () => {
  const machine = borrowedMachine.provide({
    guards: houseRules({ cardBorrowsAPhase: { holds: () => true } }),
  });
  expect(stepOf(begin({ position: on(1) }, machine).getSnapshot())).toBe('pacifyUS');
});

describe('its save', () => {
  const actor = begin({ position: on(HONOLULU), faction: 'arvn' }).start();
  const first = actor.getSnapshot();
  actor.send(arvn('hue'));
  const save = gameOf(actor.getSnapshot());

  test('opens with the borrowing, and an undo is the save without its last event', () => {
    expect(save).toMatchObject({ machine: 'borrowedMachine', events: [borrow('arvn'), arvn('hue')] });
    expect(positionOf(resume({ ...save, events: save.events.slice(0, -1) }).snapshot)).toEqual(
      positionOf(first),
    );
    expect(replay({ ...save, events: [...save.events, pass('us')] }).refused).toMatchObject({ index: 2 });
  });

  test('is played by the command, and by the test kit', async () => {
    const file = write('borrowed.json', save);
    expect((await fitl(['run', file])).stdout).toContain('Waiting for ARVN at pacifyARVN');
    expect((await fitl(['run', file, '--auto', 'arvn'])).stdout).toContain('The borrowed phase is over');
    expect((await testPaths([save], oracleEngine)).paths.whole).toBe(1);
    expect(() => allWays({ machine: borrowedMachine })).toThrow('Use coupMachine');
  });

  test('is drawn by CoupTable at its start, after a move and at its end', () => {
    const end = resume({ ...save, events: [...save.events, pass('arvn')] }).snapshot;
    const [atStart, moved, over] = [first, actor.getSnapshot(), end].map((snapshot) =>
      renderToStaticMarkup(createElement(CoupTable, { snapshot, onMove: () => 0 })),
    );
    expect(atStart).toContain('ARVN to act');
    expect(moved).toContain('ARVN pacifies Hue');
    expect(over).toContain('The borrowed phase is over');
  });
});
