import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import * as root from 'fitl-coup';
import { END_CARD, game, table, TO, unshaded, update } from '../helpers/games.js';

const { coupMachine, playbook, replay, roundMachine, ruleSetOf, traceOf, viewOf } = root;

/** Empties every list and overwrites every field, as deep as they go. */
function wreck(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    wreck(value[key]);
    value[key] = 'wrecked';
  }
  if (Array.isArray(value)) value.length = 0;
}

const TABLES = Object.entries(root).filter(([name]) => /^[A-Z_]+$/.test(name));
const everything = () => JSON.stringify([TABLES, replay(playbook), ruleSetOf('base')]);

const finalRound = (cards) =>
  table({ rules: { partners: ['coin'] }, cards: { coupsLeft: 1, ...cards }, momentum: unshaded(7) });

test.each([
  [
    'coupMachine',
    coupMachine,
    () =>
      game(
        finalRound({ played: 1, upcoming: [128] }),
        update({ ineligible: ['us'] }),
        END_CARD,
        TO.commitment,
      ),
  ],
  ['roundMachine', roundMachine, () => game(finalRound(), TO.commitment)],
])('editing all that %s gives or is given harms no game and no table', (_, machine, make) => {
  const before = everything();
  const expected = JSON.stringify(replay(make(), { machine }));
  const { position, events } = JSON.parse(JSON.stringify(make()));
  const actor = createActor(machine, { input: position });
  wreck(position);
  actor.on('*', wreck);
  actor.subscribe((snapshot) => [viewOf(snapshot), traceOf(snapshot), snapshot.output].forEach(wreck));
  actor.start();
  for (const event of events) {
    actor.send(event);
    wreck(event);
  }
  [replay(playbook), ruleSetOf('base')].forEach(wreck);

  const { step, position: end, scores, trace, result } = viewOf({ ...actor.getSnapshot() });
  expect(JSON.stringify({ step, position: end, scores, trace, result })).toBe(expected);
  expect(everything()).toBe(before);
});

test('the exported tables are copies, so sorting one changes no rule', () => {
  const lists = TABLES.map(([, value]) => value).filter(Array.isArray);
  const before = JSON.stringify(replay(playbook));
  lists.forEach((list) => list.reverse());
  root.THRESHOLDS.us -= 40;
  const during = JSON.stringify(replay(playbook));
  root.THRESHOLDS.us += 40;
  lists.forEach((list) => list.reverse());
  expect(during).toBe(before);
});

test('a snapshot has one view', () => {
  const snapshot = createActor(coupMachine, { input: playbook.position }).getSnapshot();
  expect(viewOf(snapshot)).toBe(viewOf(snapshot));
});
