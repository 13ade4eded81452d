import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  coupMachine,
  legalEvents,
  parsePosition,
  replay,
  resume,
  roundMachine,
  STEPS,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { anyValue, figures, positions, runs, strayField } from '../helpers/arbitraries.js';
import { dice, pick, playOut, roll } from '../helpers/dice.js';
import { game, start } from '../helpers/games.js';
import { assertAgreement, assertSound, assertTraceIsComplete } from '../helpers/referee.js';
import * as oracle from '../oracle/index.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));

test('random boards play to the end in step with the oracle', () => {
  const steps = new Set();
  const borrowers = new Set();
  const property = fc.property(positions, dice, (position, stream) => {
    let state = oracle.start(position);
    const { snapshot } = playOut(position, stream, (actor, event) => {
      if (event) state = oracle.next(state, event);
      const { step, borrowedBy } = assertSound(state, actor.getSnapshot());
      steps.add(step);
      borrowers.add(borrowedBy);
    });
    assertTraceIsComplete(parsePosition(position), snapshot);
  });
  fc.assert(property, runs(40));
  expect(steps).toEqual(new Set(STEPS));
  expect(borrowers).toEqual(new Set([undefined, 64, 73, 84, 96]));
});

test('so do they under random figures', () => {
  const property = fc.property(positions, figures, dice, ({ rules, ...table }, own, stream) => {
    const position = {
      ...table,
      rules: { ...(typeof rules === 'string' ? { preset: rules } : rules), ...own },
    };
    let state = oracle.start(position);
    playOut(position, stream, (actor, event) => {
      if (event) state = oracle.next(state, event);
      assertSound(state, actor.getSnapshot());
    });
  });
  fc.assert(property, runs(25));
});

test('no payload throws, stops the actor or changes the board', () => {
  const property = fc.property(positions, dice, fc.infiniteStream(strayField), (position, stream, fields) => {
    playOut(position, stream, (actor) => {
      const before = actor.getSnapshot();
      const legal = legalEvents(before);
      for (let tries = 0; tries < 5 && legal.length; tries++) {
        const event = { ...legal[roll(stream, legal.length)], ...Object.fromEntries([fields.next().value]) };
        if (whyNot(before, event)) {
          assert.equal(before.can(event), false);
          // XState's development build throws on this one before any machine sees it.
          if (event.type !== '*') actor.send(event);
          assert.equal(actor.getSnapshot(), before);
        } else if (!['updateBoard', 'editTable'].includes(event.type))
          assertAgreement(before, [event], legal);
      }
    });
  });
  fc.assert(property, runs(15));
});

test('whyNot and replay refuse any value that is not an event', () => {
  const property = fc.property(positions, anyValue, (position, value) => {
    const refusal = whyNot(start(position).getSnapshot(), value);
    expect(refusal).toEqual({
      code: expect.any(String),
      rule: expect.any(String),
      message: expect.any(String),
    });
    expect(replay({ format: 3, position, events: [value] })).toEqual({
      ...replay(position),
      refused: { index: 0, ...refusal },
    });
  });
  fc.assert(property, runs(60));
});

test('stopping at any step and resuming, from a game file or a persisted snapshot, gives the same ending', () => {
  const property = fc.property(positions, dice, (position, stream) => {
    const saves = [];
    const { events, snapshot } = playOut(position, stream, (actor) =>
      saves.push(actor.getPersistedSnapshot()),
    );
    const stop = roll(stream, saves.length);
    for (const saved of [
      viaJson(saves[stop]),
      resume(viaJson(game(position, events.slice(0, stop)))).snapshot,
    ]) {
      const actor = createActor(coupMachine, { snapshot: saved }).start();
      events.slice(stop).forEach((event) => actor.send(event));
      assert.deepEqual(viewOf(actor.getSnapshot()), viewOf(snapshot));
    }
  });
  fc.assert(property, runs(25));
});

test('roundMachine plays a Coup card as coupMachine does, and a listener hears each trace', () => {
  const property = fc.property(positions, dice, (given, stream) => {
    const input = { ...given, cards: { ...given.cards, upcoming: [] } };
    const [whole, round] = [coupMachine, roundMachine].map((machine) => {
      const actor = createActor(machine, { input });
      const heard = [];
      actor.on('*', (entry) => heard.push(entry));
      return { actor: actor.start(), heard };
    });
    while (round.actor.getSnapshot().status === 'active') {
      const view = viewOf(round.actor.getSnapshot());
      assert.deepEqual(view, viewOf(whole.actor.getSnapshot()));
      assert.deepEqual([...round.actor.getSnapshot().tags], [view.acts]);
      const event = pick(view.legal, stream);
      [whole, round].forEach(({ actor }) => actor.send(event));
    }
    const { position, trace, result } = viewOf(whole.actor.getSnapshot());
    assert.deepEqual(round.actor.getSnapshot().output, {
      position,
      trace,
      roundPlayed: trace.some(({ type }) => type === 'coupHandoff'),
      ...(result && { result }),
    });
    assert.deepEqual([whole.heard, round.heard], [trace, trace]);
  });
  fc.assert(property, runs(30));
});
