import { expect, test } from 'vitest';
import { checkGuards, legalEvents, playbook, whyNot } from 'fitl-coup';
import { at, pass, report, start, table, us } from '../helpers/games.js';
import { REFUSALS } from '../helpers/refusals.js';

test.each(REFUSALS)('$code [$rule]: $words', ({ code, rule, words, position, before, event }) => {
  const actor = start(position);
  before.forEach((earlier) => actor.send(earlier));
  const snapshot = actor.getSnapshot();
  const refusal = { code, rule, message: expect.stringContaining(words) };

  expect(whyNot(snapshot, event)).toEqual(refusal);
  expect(report(position, before, event, pass('us')).refused).toEqual({ index: before.length, ...refusal });
  expect(snapshot.can(event)).toBe(false);
  expect(legalEvents(snapshot)).not.toContainEqual(event);
  if (code !== 'gameOver') actor.send(event);
  expect(actor.getSnapshot()).toBe(snapshot);
});

test.each([[null], [undefined], [7], ['coupPass'], [[]], [{}], [{ type: 7 }]])(
  '%j is not an event',
  (value) => {
    expect(whyNot(at(table()), value).code).toBe('notAnEvent');
  },
);

test.each(['xstate.stop', 'xstate.done.state.cardBoundary.coupCard', '*', '__proto__'])(
  'replay refuses %s',
  (type) => {
    expect(report(table(), { type })).toMatchObject({ step: 'pacifyUS', refused: { code: 'unknownEvent' } });
  },
);

test('an event whose fields throw when read is refused', () => {
  const actor = start(table());
  const event = Object.defineProperty({ type: 'coupPass' }, 'faction', {
    enumerable: true,
    get: () => JSON.parse(''),
  });
  const before = actor.getSnapshot();
  actor.send(event);
  expect(actor.getSnapshot()).toBe(before);
  expect(whyNot(before, event).code).toBe('malformedEvent');
});

test('checkGuards gives every guard that fails, and stops at a malformed event', () => {
  const failing = (event) =>
    checkGuards(at(playbook.position), event)
      .filter(({ holds }) => !holds)
      .map(({ guard }) => guard);
  expect(failing(us('hue', 'removeTerror'))).toEqual([]);
  expect(failing(us('tay-ninh', 'removeTerror'))).toEqual([
    'hasCoinControl',
    'hasPolice',
    'hasOwnTroops',
    'hasTerrorToRemove',
  ]);
  expect(failing(us('nowhere'))).toEqual(['wellFormed']);
});

test('checkGuards marks the guards that have nothing to test', () => {
  const idle = checkGuards(at(playbook.position), us('saigon')).filter(({ applies }) => applies === false);
  expect(idle).toEqual([{ guard: 'hasTerrorToRemove', holds: true, applies: false }]);
});
