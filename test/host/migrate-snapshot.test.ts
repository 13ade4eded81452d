import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createActor, setup } from 'xstate';
import {
  coupMachine,
  gameOf,
  migrateSnapshot,
  playbook,
  positionOf,
  replay,
  roundMachine,
  stepOf,
  STEPS,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { start } from '../../examples/game-host.js';
import { issuesOf, pass } from '../helpers/games.js';

const asStored = (value) => JSON.parse(JSON.stringify(value));
const underKy = roundMachine.provide({ guards: { kyRaisesCost: () => true } });

function playOn(actor, events) {
  for (const event of events) {
    expect(whyNot(actor.getSnapshot(), event)).toBeUndefined();
    actor.send(event);
  }
  return actor.getSnapshot();
}

// Each version played these games, and persisted them before every move. `end` is the table that it reached.
describe.each(['0.3', '0.4'])('what version %s persisted', (version) => {
  const file = new URL(`../fixtures/snapshots-${version}.json.gz`, import.meta.url);
  const stored = JSON.parse(gunzipSync(readFileSync(file)).toString());

  test('has every step in it', () => {
    const stepsIn = (machine, { saves }) =>
      saves.map((save) => stepOf(machine.resolveState(migrateSnapshot(save))));
    const steps = [...stepsIn(coupMachine, stored.coupMachine), ...stepsIn(roundMachine, stored.won)];
    expect(new Set(steps)).toEqual(new Set(STEPS));
  });

  test('of the example host plays its round to the end, from any move, and hears only the rest', () => {
    const { saves, events, end } = stored.host;
    for (const [index, save] of saves.entries()) {
      const heard = [];
      const host = start(undefined, (entry) => heard.push(entry), JSON.stringify(save));
      const { round } = host.getSnapshot().children;
      const past = viewOf(round.getSnapshot()).trace.length;
      const last = playOn(round, events.slice(index));
      expect(host.getSnapshot()).toMatchObject({ value: 'event', context: { deck: [] } });
      expect(host.getSnapshot().context.table).toEqual(end);
      expect(heard).toEqual(last.output.trace.slice(past));
      expect(gameOf(last)).toMatchObject({ machine: 'roundMachine', events });
    }
  });

  test.each([
    ['coupMachine', coupMachine],
    ['roundMachine', roundMachine],
    ['houseRule', underKy],
    ['won', roundMachine],
  ])('of %s goes on to the same table, and so does its save', (name, machine) => {
    const { saves, end } = stored[name];
    // The edits of the rule set that are still to come have to be sent in today's form.
    const { events } = gameOf(migrateSnapshot(saves.at(-1), { machines: [underKy] }));
    expect(events.map(({ type }) => type)).toEqual(stored[name].events.map(({ type }) => type));
    for (const [index, save] of saves.entries()) {
      const snapshot = asStored(migrateSnapshot(save, { machines: [underKy] }));
      const last = playOn(createActor(machine, { snapshot }).start(), events.slice(index));
      expect(positionOf(last)).toEqual(end);
      expect(replay(gameOf(last), { machine }).position).toEqual(end);
      if (machine !== coupMachine) expect(last.output.position).toEqual(end);
    }
  });

  test('keeps the rule set that its edits gave', () => {
    const { ruleSet } = viewOf(coupMachine.resolveState(migrateSnapshot(stored.coupMachine.saves[1])));
    expect(ruleSet).toMatchObject({
      preset: version === '0.3' ? 'base' : 'first-edition',
      rotation: true,
      nonPlayers: [],
      coupPlan: { maxConsecutiveRounds: 1 },
    });
  });

  test('under a house rule that has mattered is refused without its machine', () => {
    expect(() => migrateSnapshot(stored.houseRule.saves[2])).toThrow('pass that machine in `machines`');
  });

  test('with Komer among the capabilities opens, and he counts', () => {
    const snapshot = roundMachine.resolveState(migrateSnapshot(stored.misfiled.saves[3]));
    expect(viewOf(snapshot).cost).toBe(1);
  });

  test('names migrateSnapshot when it is used without it, and loses nothing by that', () => {
    const snapshot = stored.roundMachine.saves[2];
    expect(() => gameOf(snapshot)).toThrow('migrateSnapshot');
    const actor = createActor(roundMachine, { snapshot });
    const errors = [];
    actor.subscribe({ error: ({ message }) => errors.push(message) });
    actor.start().send(pass('us'));
    expect(errors).toEqual([expect.stringContaining('migrateSnapshot')]);
    expect(migrateSnapshot(asStored(actor.getPersistedSnapshot()))).toEqual(migrateSnapshot(snapshot));
  });
});

test('machines are found at any depth, and the rest of the snapshot is as it was', () => {
  const table = setup({ actors: { roundMachine } }).createMachine({
    context: { board: 'mine', events: [1] },
    invoke: { id: 'round', src: 'roundMachine', input: playbook.position },
  });
  const club = setup({ actors: { table } }).createMachine({
    invoke: ['one', 'two'].map((id) => ({ id, src: 'table' })),
  });
  const actor = createActor(club).start();
  actor.getSnapshot().children.two.getSnapshot().children.round.send(pass('us'));
  const persisted = asStored(actor.getPersistedSnapshot());
  const stale = asStored(persisted);
  delete stale.children.two.snapshot.children.round.snapshot.context.format;
  const given = asStored(stale);
  expect(asStored(migrateSnapshot(given))).toEqual(persisted);
  expect(given).toEqual(stale);
});

test.each([undefined, '{"status":"active"}', playbook])('what is no snapshot is refused: %#', (given) => {
  expect(issuesOf(() => migrateSnapshot(given))[0].message).toContain('not a persisted snapshot');
});
