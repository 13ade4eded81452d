import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, scratch, serve } from '../helpers/command.js';
import { readJson } from '../helpers/games.js';

const { folder } = scratch();
const after = readJson('fixtures/playbook-after.json');
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'NODE_ENV'));
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const tool = (cwd, name, ...args) => sh(cwd, join(ROOT, 'node_modules/.bin', name), ...args);
const tarball = join(folder, `fitl-coup-${readJson('../package.json').version}.tgz`);

beforeAll(() => void sh(ROOT, 'npm', 'pack', '--pack-destination', folder));

test('publint and attw find nothing', () => {
  expect(tool(folder, 'publint', '--strict', tarball)).toContain('All good');
  expect(tool(ROOT, 'attw', tarball)).toContain('fitl-coup/testing');
});

test('every dependency is imported, and every import is a dependency', () => {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const imports = sources.flatMap((name) => [
    ...readFileSync(join(ROOT, 'src', name), 'utf8').matchAll(
      /(?:from |import\()'(?!\.|node:)((?:@[^/]+\/)?[^/']+)/g,
    ),
  ]);
  expect(new Set(imports.map(([, name]) => name))).toEqual(
    new Set(Object.keys(readJson('../package.json').dependencies)),
  );
});

const CONSUMER = `
import { readFileSync } from 'node:fs';
import { createActor } from 'xstate';
import { coupMachine, playbook, positionOf, type Step, stepOf } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { createLiveChart } from 'fitl-coup/inspect';
import { shortestPaths } from 'fitl-coup/testing';

const { position } = readGame(readFileSync('node_modules/fitl-coup/examples/playbook.json')).game;
const machine = coupMachine.provide({ guards: { kyRaisesCost: ({ event }) => event.type === 'endCard' } });
const actor = createActor(machine, { input: position, inspect: createLiveChart().inspect }).start();
// @ts-expect-error: there is no such space
actor.send({ type: 'coupSabotage', targetSpace: 'paris' });
for (const event of playbook.events) actor.send(event);
const step: Step = stepOf(actor.getSnapshot());
console.log(JSON.stringify([step, shortestPaths({ position, until: 'pacifyUS' }).length, positionOf(actor.getSnapshot())]));
`;

// The git URL installs what is committed.
describe.each([
  ['npm pack', tarball],
  ['a git URL', `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`],
])('installed in an empty folder from %s', (name, source) => {
  const home = join(folder, name.replaceAll(' ', '-'));
  beforeAll(() => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    sh(home, 'npm', 'install', '--no-audit', '--no-fund', source);
  });

  test('the command plays the Playbook round and draws the chart', () => {
    const command = join(home, 'node_modules/.bin/fitl-coup');
    expect(
      JSON.parse(sh(home, command, 'run', 'node_modules/fitl-coup/examples/playbook.json', '--json'))
        .position,
    ).toEqual(after);
    expect(sh(home, command, 'diagram', '--overview')).toMatch(/^<svg/);
  });

  test('a consumer of every entry type-checks, and plays the Playbook round', () => {
    writeFileSync(join(home, 'consumer.ts'), CONSUMER);
    const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
    tool(home, 'tsc', '--strict', '--module', 'nodenext', '--target', 'es2022', ...types, 'consumer.ts');
    expect(JSON.parse(sh(home, process.execPath, 'consumer.js'))).toEqual(['eventCard', 1, after]);
  });

  test('the workbench page is served, and React is not installed', async () => {
    const server = await serve([], join(home, 'node_modules/.bin/fitl-coup'));
    try {
      const html = await (await fetch(server.url)).text();
      expect((await fetch(new URL(/src="(.*?)"/.exec(html)[1], server.url))).status).toBe(200);
    } finally {
      server.stop();
    }
    expect(existsSync(join(home, 'node_modules/react'))).toBe(false);
  });
});
