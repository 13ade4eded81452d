// @module-tag long
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { spawnFitl } from '../helpers/command.js';
import { table } from '../helpers/games.js';

const fill = (unit, bytes = 8_000_000) => unit.repeat(bytes / unit.length);
const head = stringify(table({ cards: { played: 5 } }));
const run = (input) =>
  spawnFitl(['run', '-'], { input, env: { NODE_OPTIONS: '--max-old-space-size=512' }, maxBuffer: 2 ** 26 });
const zeros = `[${'0,'.repeat(999)}0]`;

test.each([
  ['JSON Lines', fill('{"type":"coupPass","faction":"us"}\n', 3_000_000), 'end of file expected'],
  ['blank lines', fill('\n'), 'the file is empty'],
  ['nested zeros in JSON', `[${fill(`${zeros},`)}0]`, 'limit of 1,200,000 values'],
  ['nested zeros in YAML', fill(`- ${zeros}\n`), '1,750,000 signs'],
  [
    'nested lists in YAML, just within its limit',
    `- [${'[[[[]]]],'.repeat(1000)}]\n`.repeat(349),
    'must be an object',
  ],
  [
    'empty pairs in YAML, just within its limit',
    `- [${':,'.repeat(1000)}]\n`.repeat(874),
    'must be an object',
  ],
  [
    'bare keys in YAML, just within its limit',
    `- {${'a,'.repeat(1000)}}\n`.repeat(1746),
    'must be an object',
  ],
  ['a long text under many aliases', `a: &a "${fill(' ', 1e6)}"\nb:\n${'- *a\n'.repeat(20_000)}`, 'aliases'],
  ['a long name in an event', `${head}events: [{ type: endCard, "${fill('k')}": 1 }]`, 'is not a field'],
  ['a long list without brackets', `${head}leaders: ${fill('1,', 3_000_000)}`, 'limit of 20,000'],
  [
    'events full of zeros in YAML',
    `events:\n${fill(`- { type: endCard, a: [${'0,'.repeat(180)}] }\n`)}`,
    '1,750,000 signs',
  ],
  ['prose', fill('no game here\n'), 'must be an object'],
])('a 512 MB heap is enough to refuse %s, in a short message', (_, input, words) => {
  const { status, stderr } = run(input);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr.length).toBeLessThan(400);
});

test('and to play 20,000 updates in commented YAML', () => {
  const update =
    '  - { type: updateBoard, board: { aid: 1, spaces: { hue: { pieces: { usTroops: 1, Police: 2 } } } } } # Train\n';
  expect(run(`${head}events:\n${update.repeat(20_000)}`)).toMatchObject({ status: 0, stderr: '' });
});

test('and to read 20,000 updates that nearly fill the limit on size, in order', () => {
  const garrison = (usTroops) => ({ terror: 1, pieces: { usTroops, arvnPolice: 2 } });
  const update = (index) => ({
    type: 'updateBoard',
    board: { aid: index % 70, spaces: { hue: garrison(1), kontum: garrison(2), saigon: garrison(3) } },
  });
  const item = (index) => stringify([update(index)]);
  const items = Array.from({ length: 70 }, (_, index) => item(index));
  const text = `${head}events:\n${Array.from({ length: 20_000 }, (_, index) => items[index % 70]).join('')}`;
  expect(text.length).toBeGreaterThan(6_000_000);
  const { status, stdout } = run(text);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=Aid \d+ → )\d+/g).map(Number)).toEqual(
    Array.from({ length: 20_000 }, (_, index) => index % 70),
  );
});
