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

const MiB = 2 ** 20 - 1000;
const signs = (unit, tokens) => unit.repeat(399_000 / tokens);

test.each([
  ['JSON Lines', fill('{"type":"coupPass","faction":"us"}\n', 3_000_000), 'end of file expected'],
  ['blank lines', fill('\n', MiB), 'the file is empty'],
  ['nested zeros in JSON', `[${fill(`${zeros},`)}0]`, 'limit of 1,200,000 values'],
  ['nested zeros in YAML', fill(`- ${zeros}\n`), 'limit of 1 MiB'],
  ['1 MiB of signs', `a: [${fill(':,', MiB)}]`, 'limit of 400,000'],
  ['nested lists, just within that limit', `- [${signs('[[[[]]]],', 9)}]`, 'must be an object'],
  ['empty pairs, just within it', `- [${signs(':,', 2)}]`, 'must be an object'],
  ['bare keys, just within it', `- {${signs('a,', 2)}}`, 'must be an object'],
  ['stray commas, just within it', `- [${signs(',', 1)}]`, 'not valid YAML'],
  ['stray brackets, just within it', signs(']', 1), 'not valid YAML'],
  ['open brackets, just within it', `- ${signs('[', 1)}`, 'limit of 32'],
  ['empty documents', fill('---\n', MiB), 'the file is empty'],
  ['bad escapes', `a: "${fill('\\q', MiB)}"`, 'not valid YAML'],
  ['a long text under many aliases', `a: &a "${fill(' ', 5e5)}"\nb:\n${'- *a\n'.repeat(20_000)}`, 'aliases'],
  ['a long name in an event', `${head}events: [{ type: endCard, "${fill('k', MiB)}": 1 }]`, 'is not a field'],
  ['a long list without brackets', `${head}leaders: ${fill('1,', MiB)}`, 'limit of 20,000'],
  ['escapes in JSON', `["${fill('\\\\', MiB)}"]`, 'must be an object'],
  ['prose', fill('no game here\n', MiB), 'must be an object'],
])('a 512 MB heap is enough to refuse %s, in a short message', (_, input, words) => {
  const { status, stderr } = run(input);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(stderr.length).toBeLessThan(400);
});

test('and to play 1 MiB of updates in commented YAML', () => {
  const update =
    '  - { type: updateBoard, board: { aid: 1, spaces: { hue: { pieces: { usTroops: 1, Police: 2, arvnUndergroundRangers: 0 } } } } } # Train\n';
  expect(run(`${head}events:\n${fill(update, MiB)}`)).toMatchObject({ status: 0, stderr: '' });
});

test('and to read 20,000 updates that nearly fill the limit on JSON, in order', () => {
  const garrison = (usTroops) => ({ terror: 1, pieces: { usTroops, arvnPolice: 2 } });
  const update = (index) => ({
    type: 'updateBoard',
    board: { aid: index % 70, spaces: { hue: garrison(1), kontum: garrison(2), saigon: garrison(3) } },
  });
  const events = Array.from({ length: 20_000 }, (_, index) => update(index));
  const text = JSON.stringify({ ...table({ cards: { played: 5 } }), events }, null, '\t').replace(
    /\t{2}/g,
    ' ',
  );
  expect(text.length).toBeGreaterThan(6_000_000);
  const { status, stdout } = run(text);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=Aid \d+ → )\d+/g).map(Number)).toEqual(
    Array.from({ length: 20_000 }, (_, index) => index % 70),
  );
});
