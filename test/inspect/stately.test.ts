import { execFileSync } from 'node:child_process';
import { createInspector } from '@statelyai/inspect';
import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { coupMachine, playbook, roundMachine, SPACE_IDS } from 'fitl-coup';
import { inspectorOptions } from 'fitl-coup/inspect';
import { chartOf, statesIn } from '../../src/diagram/chart.js';
import { ROOT } from '../helpers/command.js';
import { repoFile } from '../helpers/manual.js';

/** What an adapter is sent over the Playbook round, and the actor that played it. */
async function inspected(machine, options) {
  const sent = [];
  const { inspect } = createInspector({ send: (event) => sent.push(event) }, options);
  const actor = createActor(machine, { input: playbook.position, inspect }).start();
  playbook.events.forEach((event) => actor.send(event));
  const snapshots = () => sent.filter(({ type }) => type === '@xstate.snapshot');
  await vi.waitFor(() => expect(snapshots()).toHaveLength(playbook.events.length + 1), 60_000);
  return { actor, sent, definition: sent[0].definition, last: snapshots().at(-1).snapshot };
}

test.each([
  ['coupMachine', coupMachine],
  ['roundMachine', roundMachine],
])('with the options, an adapter gets the whole definition and board of %s', async (_, machine) => {
  const { actor, sent, definition, last } = await inspected(machine, inspectorOptions);
  const names = statesIn(chartOf(machine)).flatMap(({ id, entry, exit, transitions }) => [
    id,
    ...entry,
    ...exit,
    ...transitions.flatMap(({ guards, actions }) => [...guards, ...actions]),
  ]);
  const words = new Set(definition.match(/\w+/g));
  expect(names.filter((name) => !words.has(name))).toEqual([]);
  expect(definition).toContain('{"type":"and(kyRaisesCost, leaderIsIgnored)"}');
  expect(Object.keys(last.context.board.spaces).sort()).toEqual([...SPACE_IDS].sort());
  expect(last.context).toEqual(actor.getSnapshot().context);
  // A browser's inspector posts each event to another window, which clones it.
  expect(JSON.stringify(structuredClone(sent))).not.toMatch(/\[(Object|Array|Circular|\.\.\.)\]/);
});

test('without them, the definition is cut short', async () => {
  expect((await inspected(coupMachine)).definition).toContain('[Object]');
});

const circular = { name: 'loop' };
circular.self = circular;
const shared = { name: 'twice' };
const deep = Array.from({ length: 20_000 }).reduce((inner) => ({ inner }), {});

test.each([
  ['a circular object', circular, '{"name":"loop","self":"[Circular]"}'],
  ['one object twice', [shared, shared], '[{"name":"twice"},{"name":"twice"}]'],
  ['a BigInt', 7n, '"7"'],
  ['very deep nesting', deep, '{"inner":"[Object]"}'],
])('a move that holds %s is refused, and reaches the adapter', async (_, faction, shown) => {
  const sent = [];
  const { inspect } = createInspector({ send: (event) => sent.push(event) }, inspectorOptions);
  const actor = createActor(coupMachine, { input: playbook.position, inspect }).start();
  const before = actor.getSnapshot();
  actor.send({ type: 'coupPass', faction });
  await vi.waitFor(
    () => expect(sent.filter(({ event }) => event?.type === 'coupPass')).toHaveLength(2),
    10_000,
  );
  expect(JSON.stringify(sent.at(-1).event.faction)).toContain(shown);
  expect(actor.getSnapshot()).toBe(before);
});

test("the guide's local adapter prints what the guide shows", () => {
  const printed = execFileSync(process.execPath, ['examples/inspector.js'], { cwd: ROOT, encoding: 'utf8' });
  expect(repoFile('docs/guides/see.md')).toContain(`$ node inspector.js\n${printed}\`\`\``);
});
