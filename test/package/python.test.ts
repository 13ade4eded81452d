import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { spawnFitl, ROOT, scratch } from '../helpers/command.js';

const { folder, write } = scratch();
const maxBuffer = 2 ** 26;

// With BUG set, it takes any pass.
const PIPE = `
import { createInterface } from 'node:readline';
import { oracleEngine as engine } from ${JSON.stringify(join(ROOT, 'test/oracle/engine.ts'))};
let subject;
createInterface(process.stdin).on('line', (line) => {
  const [name, argument] = JSON.parse(line);
  const isBug = process.env.BUG && name === 'accepts' && argument.type === 'coupPass';
  const answer = name === 'start' ? void (subject = engine.start(argument)) : isBug || engine[name](subject, argument);
  console.log(JSON.stringify(answer ?? null));
});
`;

let cases;
beforeAll(async () => {
  const output = { entryFileNames: 'engine.mjs' };
  await build({
    configFile: false,
    logLevel: 'silent',
    build: { ssr: write('pipe.js', PIPE), outDir: join(folder, 'out'), rolldownOptions: { output } },
  });
  cases = spawnFitl(['cases', '--rules', '1st edition', '--until', 'commitment', '--no-effects'], {
    maxBuffer,
  }).stdout;
});

function run(more) {
  const env = {
    ...process.env,
    ...more,
    NODE: process.execPath,
    ENGINE: join(folder, 'out/engine.mjs'),
    PYTHONPATH: join(ROOT, 'test/helpers'),
  };
  return spawnSync('python3', ['-B', join(ROOT, 'examples/run_cases.py'), 'piped_oracle'], {
    input: cases,
    env,
    maxBuffer,
    encoding: 'utf8',
  });
}

test('the command prints the cases that its flags ask for', async () => {
  const { conformanceCases } = await import('fitl-coup/testing');
  expect(JSON.parse(cases)).toEqual({
    format: 1,
    cases: conformanceCases({ rules: 'first-edition', until: 'commitment', effects: false }),
  });
});

test('the Python runner passes a sound engine', () => {
  expect(run({})).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^(\d{3,}) of \1 cases pass\n$/),
  });
});

test('and fails a faulty one', () => {
  expect(run({ BUG: '1' })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('against rule 6.3.1 (wrongFaction)'),
  });
});
