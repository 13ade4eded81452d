import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { ROOT, scratch, serve } from '../helpers/command.js';
import { readJson, readText } from '../helpers/games.js';

const { folder } = scratch();
const after = readJson('fixtures/playbook-after.json');
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'NODE_ENV'));
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const tool = (cwd, name, ...args) => sh(cwd, join(ROOT, 'node_modules/.bin', name), ...args);
const tarball = join(inject('packedIn'), `fitl-coup-${readJson('../package.json').version}.tgz`);

test('publint and attw find nothing', () => {
  expect(tool(folder, 'publint', '--strict', tarball)).toContain('All good');
  expect(tool(ROOT, 'attw', tarball)).toContain('fitl-coup/testing');
});

test('every dependency is imported, and every import is a dependency', () => {
  // The build bundles what parsers.ts imports.
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((name) =>
    /(?<!parsers)\.tsx?$/.test(name),
  );
  const imports = sources.flatMap((name) => [
    ...readFileSync(join(ROOT, 'src', name), 'utf8').matchAll(
      /(?:from |import\()'(?!\.|node:)((?:@[^/]+\/)?[^/']+)/g,
    ),
  ]);
  const { dependencies } = readJson('../package.json');
  expect(new Set(imports.map(([, name]) => name))).toEqual(
    new Set([...Object.keys(dependencies), 'xstate', 'react']),
  );
});

const OLDEST_XSTATE = readJson('../package.json').peerDependencies.xstate.replace('^', '');

const CONSUMER = `
import { readFileSync } from 'node:fs';
import { createActor } from 'xstate';
import { coupMachine, playbook, positionOf, type Step, stepOf } from 'fitl-coup';
import { forecast } from 'fitl-coup/advice';
import { readGame } from 'fitl-coup/files';
import { createLiveChart } from 'fitl-coup/inspect';
import { shortestPaths } from 'fitl-coup/testing';

const { position } = readGame(readFileSync('node_modules/fitl-coup/examples/playbook.json')).game;
const machine = coupMachine.provide({ guards: { kyRaisesCost: ({ event }) => event.type === 'endCard' } });
const actor = createActor(machine, { input: position, inspect: createLiveChart().inspect }).start();
// @ts-expect-error: there is no such space
actor.send({ type: 'coupSabotage', targetSpace: 'paris' });
for (const event of playbook.events) actor.send(event);
if (forecast(position).scores.us !== 42) throw new Error('The forecast is wrong.');
const step: Step = stepOf(actor.getSnapshot());
console.log(JSON.stringify([step, shortestPaths({ position, until: 'pacifyUS' }).length, positionOf(actor.getSnapshot())]));
`;

// Run under Node's development condition too, where XState throws on more.
const HOST = `
import assert from 'node:assert/strict';
import { and, createActor, createMachine, not, type AnyActorLogic } from 'xstate';
import { coupMachine, playbook, replay, roundMachine, viewOf, whyNot } from 'fitl-coup';
import { coveringPaths, testPaths, traversalOptions } from 'fitl-coup/testing';
import { getPathsFromEvents } from 'xstate/graph';
import { save, start } from './game-host.js';

const heard: string[] = [];
const input = { table: playbook.position, deck: [125, 1] };
const first = start(input, ({ type }) => heard.push(type));
playbook.events.slice(0, 9).forEach((event) => first.getSnapshot().children.round?.send(event));
const second = start(input, ({ type }) => heard.push(type), save(first));
const steps = new Set<string>();
second.getSnapshot().children.round?.subscribe((snapshot) => steps.add(viewOf(snapshot).step));
playbook.events.slice(9).forEach((event) => second.getSnapshot().children.round?.send(event));
assert.deepEqual([heard[0], heard.at(-1), second.getSnapshot().value], ['coupToLeader', 'cardFinished', 'event']);
assert.ok(steps.has('commitment'));

const thrown: unknown[] = [];
process.on('uncaughtException', (error) => (error.message === 'No sound' ? thrown.push(error) : assert.fail(error)));
const deaf = start(input, () => { throw new Error('No sound'); });
playbook.events.forEach((event) => deaf.getSnapshot().children.round?.send(event));
await new Promise((resolve) => setTimeout(resolve, 20));
assert.deepEqual([deaf.getSnapshot().value, thrown.length], ['event', heard.length]);
process.removeAllListeners('uncaughtException');

const copy = createActor(createMachine(coupMachine.config as never, coupMachine.implementations as never), { input: playbook.position });
const entries: unknown[] = [];
copy.on('*', (entry) => entries.push(entry));
copy.start();
playbook.events.forEach((event) => copy.send(event));
assert.deepEqual(entries, replay(playbook).trace);
assert.throws(() => replay({ ...playbook.position, aid: 99 }), { name: 'InputError' });

const machine = coupMachine.provide({ guards: { hasPolice: and([not('isCityOrProvince')]) } });
const actor = createActor(machine, { input: playbook.position }).start();
actor.send({ type: 'xstate.done.state.cardBoundary.coupCard' } as never);
assert.equal(whyNot(actor.getSnapshot(), { type: '*' })?.code, 'unknownEvent');
assert.deepEqual(viewOf(actor.getSnapshot()).legal, [{ type: 'coupPass', faction: 'us', step: 'pacifyUS' }]);
assert.equal(whyNot(actor.getSnapshot(), playbook.events[0])?.code, 'noPolice');
assert.throws(() => viewOf(createActor(coupMachine, { input: { ...playbook, events: [{ type: "endCard" }] } }).getSnapshot()), { name: 'InputError' });

const paths = coveringPaths({ machine, position: playbook.position, until: 'agitateVC' });
const { transitions } = await testPaths(paths, { start: () => 0, send: () => 0, check: () => 0 });
assert.ok(transitions.covered.includes('coupVictory.onDone'));

const opening = playbook.events.slice(0, 5);
for (const one of [coupMachine, roundMachine]) {
  const options = traversalOptions({ machine: one, position: playbook.position, until: 'pacifyARVN' });
  assert.equal(getPathsFromEvents(one as AnyActorLogic, opening, options)[0]?.steps.length, 6);
  assert.throws(() => getPathsFromEvents(one as AnyActorLogic, opening, { input: playbook.position }), /traversalOptions/);
}
console.log(second.getSnapshot().context.table.arvnResources);
`;

function compile(home, files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  tool(
    home,
    'tsc',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    ...types,
    ...Object.keys(files),
  );
}

function install(name, ...packages) {
  const home = join(folder, name.replaceAll(' ', '-'));
  beforeAll(() => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    sh(home, 'npm', 'install', '--no-audit', '--no-fund', ...packages);
  });
  return home;
}

describe.each([OLDEST_XSTATE, '5'])('beside a host with xstate %s', (version) => {
  const home = install(`xstate ${version}`, `xstate@${version}`, tarball);

  test('there is one xstate', () => {
    expect(sh(home, 'npm', 'ls', 'xstate', '--parseable').trim().split('\n')).toHaveLength(1);
  });

  test("the guide's host compiles, and plays a round", () => {
    compile(home, {
      'game-host.ts': readText('../examples/game-host.ts'),
      'host.ts': HOST,
      'consumer.ts': CONSUMER,
    });
    for (const flags of [[], ['--conditions', 'development']])
      expect(sh(home, process.execPath, ...flags, 'host.js')).toMatch(/\b35\b/);
  });
});

const underRunner = (imports) => `${imports}
import assert from 'node:assert/strict';
import { createActor } from 'xstate';
import { coupMachine, positionOf, scenarios } from 'fitl-coup';
import { conform, coveringPaths, createTestModel, testPaths, withCoupCard } from 'fitl-coup/testing';

const engine = {
  start: (input) => createActor(coupMachine, { input }).start(),
  accepts: (actor, event) => actor.getSnapshot().can(event),
  send: (actor, event) => actor.send(event),
  position: (actor) => positionOf(actor.getSnapshot()),
  check: (actor, expected) => assert.deepEqual(positionOf(actor.getSnapshot()), positionOf(expected)),
};
const position = withCoupCard(scenarios.medium);

test('the kit runs', async () => {
  assert.equal((await conform(engine, { until: 'pacifyARVN', effects: false })).passed, true);
  assert.match((await testPaths(coveringPaths({ position, until: 'eventCard' }), engine)).text, /^states/);
  const model = createTestModel({ position, until: 'pacifyARVN' });
  await model.getPathsFromEvents([{ type: 'coupPass', faction: 'us' }])[0].test({});
});
`;

describe('the testing kit', () => {
  const home = install('runners', `xstate@${OLDEST_XSTATE}`, 'jest@30', tarball);

  test('runs under node:test', () => {
    writeFileSync(join(home, 'kit.mjs'), underRunner("import { test } from 'node:test';"));
    expect(sh(home, process.execPath, '--test', 'kit.mjs')).toMatch(/pass 1/);
  });

  test('runs under Jest, with the flag that the manual gives', () => {
    writeFileSync(join(home, 'kit.test.js'), underRunner(''));
    const jest = ['node_modules/jest/bin/jest.js', '--json', '--testTimeout', '120000'];
    expect(JSON.parse(sh(home, process.execPath, '--experimental-vm-modules', ...jest)).numPassedTests).toBe(
      1,
    );
  });
});

const REACT_HOST = `
import { renderToString } from 'react-dom/server';
import { createElement } from 'react';
import { createActor } from 'xstate';
import { coupMachine, playbook } from 'fitl-coup';
import { Board, CoupTable } from 'fitl-coup/react';

const { position } = playbook;
const snapshot = createActor(coupMachine, { input: position }).getSnapshot();
console.log(renderToString(createElement(Board, { position })));
console.log(renderToString(createElement(CoupTable, { snapshot, onMove: ({ type }) => console.log(type) })));
console.log(import.meta.resolve('fitl-coup/react/style.css'));
`;

describe.each([18, 19])('beside React %i', (version) => {
  const react = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(
    (name) => `${name}@${version}`,
  );
  const home = install(`react ${version}`, 'xstate', ...react, tarball);

  test('the components type-check and are drawn, and their styles are in the package', () => {
    compile(home, { 'host.ts': REACT_HOST });
    const [board, table, styles] = sh(home, process.execPath, 'host.js').split('\n');
    expect(board).toContain('data-space="saigon"');
    expect(table).toContain('US to act');
    expect(readFileSync(new URL(styles), 'utf8')).toContain('.fitl-map');
  });
});

describe('beside React 17', () => {
  const home = install('react 17', 'react@17');

  test('npm refuses the package, whose components need 18', () => {
    expect(() => sh(home, 'npm', 'install', '--dry-run', tarball)).toThrow('ERESOLVE');
  });
});

describe('under Bun', () => {
  const home = install('bun', '--ignore-scripts', 'bun@1', tarball);

  test('diagram draws what it draws under Node, and exits', () => {
    // Without its install script, Bun's program stays in the package for this platform.
    const builds = join(home, 'node_modules/@oven');
    const bun = join(builds, readdirSync(builds).sort()[0], 'bin/bun');
    const args = ['node_modules/fitl-coup/dist/cli/main.js', 'diagram', '--overview'];
    expect(execFileSync(bun, args, { cwd: home, encoding: 'utf8', timeout: 60_000 })).toBe(
      sh(home, process.execPath, ...args),
    );
  });
});

// The git URL installs what is committed.
describe.each([
  ['npm pack', [tarball]],
  ['a git URL', ['--allow-git=root', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`]],
])('installed in an empty folder from %s', (name, source) => {
  const home = install(name, ...source);

  test('the command plays the Playbook round and draws the chart', () => {
    const command = join(home, 'node_modules/.bin/fitl-coup');
    expect(
      JSON.parse(sh(home, command, 'run', 'node_modules/fitl-coup/examples/playbook.json', '--json'))
        .position,
    ).toEqual(after);
    expect(existsSync(join(home, 'node_modules/fitl-coup/CHANGELOG.md'))).toBe(true);
    expect(sh(home, command, 'diagram', '--overview')).toMatch(/^<svg/);
  });

  test('a consumer of every entry type-checks, and plays the Playbook round', () => {
    compile(home, { 'consumer.ts': CONSUMER });
    expect(JSON.parse(sh(home, process.execPath, 'consumer.js'))).toEqual(['eventCard', 1, after]);
  });

  test("the workbench page is served, and neither React nor Stately's inspector is installed", async () => {
    const server = await serve([], join(home, 'node_modules/.bin/fitl-coup'));
    try {
      const html = await (await fetch(server.url)).text();
      expect((await fetch(new URL(/src="(.*?)"/.exec(html)[1], server.url))).status).toBe(200);
    } finally {
      server.stop();
    }
    expect(['react', '@statelyai'].filter((name) => existsSync(join(home, 'node_modules', name)))).toEqual(
      [],
    );
  });
});
