import { extractMachinesFromFile } from 'extractor';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as xstate from 'xstate';
import { coupMachine, PHASES } from 'fitl-coup';
import { fitl } from '../helpers/command.js';

const sourceOf = async (...flags) => (await fitl(['diagram', '--format', 'xstate', ...flags])).stdout;
const extracted = (source) => extractMachinesFromFile(source).machines.map((machine) => machine.toConfig());

const list = (value) => [value ?? []].flat();
const nameOf = (one) => one?.name ?? one?.action?.type ?? one?.type ?? one;
const namesOf = (actions) =>
  list(actions)
    .filter((action) => typeof action !== 'function')
    .map(nameOf)
    .filter((name) => name !== 'keepEvent');

/** A config as a line for each state and each transition. The extractor calls a guard `cond`, as XState 4 does. */
function linesOf(state, path = '') {
  const { description, type, initial, tags, entry, exit, on, always, onDone, states = {} } = state;
  const events = Object.entries({ ...on, always, onDone }).filter(
    ([event]) => !/^(xstate\.|resumeGame)/.test(event),
  );
  return [
    [path, description, type, initial, tags, namesOf(entry), namesOf(exit)],
    ...events.flatMap(([event, branches]) =>
      list(branches).map((branch) => {
        const {
          cond,
          guard = cond,
          actions,
          target,
        } = typeof branch === 'string' ? { target: branch } : branch;
        return [path, event, guard?.names ?? nameOf(guard)?.split(' and '), namesOf(actions), target];
      }),
    ),
    ...Object.entries(states).flatMap(([key, child]) => linesOf(child, `${path}.${key}`)),
  ];
}

test("Stately's extractor reads back every state and transition, with its words and names, in order", async () => {
  const machines = extracted(await sourceOf());
  expect(machines).toHaveLength(1);
  const lines = linesOf(machines[0]);
  expect(lines).toEqual(linesOf(coupMachine.config));
  expect(lines).toContainEqual([
    '.borrowedPhase.borrowedSupport.pacificationCost',
    'always',
    ['kyRaisesCost', 'leaderIsIgnored'],
    ['waiveKyCost'],
    'pacifyUS',
  ]);
});

test.each(
  [[], ['--overview'], ...Object.keys(PHASES).map((phase) => ['--phase', phase])].map((flags) => [flags]),
)('with %j, XState finds every target within the file', async (flags) => {
  const source = await sourceOf(...flags);
  const exports = {};
  new Function('require', 'exports', ts.transpile(source, { module: 'commonjs' }))(() => xstate, exports);
  expect(linesOf(exports.machine.config)).toEqual(linesOf(extracted(source)[0]));
});
