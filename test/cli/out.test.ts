import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { playbook, scenarios } from 'fitl-coup';
import { LIMITS, writeGame, writeTemplate } from 'fitl-coup/files';
import { fitl, MAIN, PLAYBOOK, posixTest, scratch, spawnFitl } from '../helpers/command.js';
import { END_CARD, game, readText, table, update, us } from '../helpers/games.js';

const { folder, write } = scratch();
const run = (data, ...flags) => fitl(['run', '-', ...flags], { input: JSON.stringify(data, null, 2) });
const overspent = game(playbook.position, playbook.events.slice(0, 3), us('hue'), playbook.events[3]);
const OLDER = writeGame(game(scenarios.short));

test('after a refusal, saves the accepted events to a new file, and leaves an existing one alone', async () => {
  const [fresh, older] = [join(folder, 'fresh.json'), write('older.json', playbook)];
  expect((await run(overspent, '--out', fresh)).status).toBe(1);
  expect(await run(overspent, '--out', older)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('older.json is left as it was'),
  });
  expect([fresh, older].map((file) => JSON.parse(readFileSync(file, 'utf8')))).toEqual([
    game(playbook.position, playbook.events.slice(0, 3)),
    playbook,
  ]);
});

test('never writes into the older file', async () => {
  const out = write('save.json', OLDER);
  linkSync(out, join(folder, 'same-inode'));
  expect((await run(playbook, '--out', out)).status).toBe(0);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual(playbook);
  expect(readFileSync(join(folder, 'same-inode'), 'utf8')).toBe(OLDER);
  expect(readdirSync(folder).filter((name) => name.includes('save.json'))).toEqual(['save.json']);
});

test.each([
  ['cut.json', JSON.stringify(overspent), /events\.3: refused.*keep only 3 of its 5 events.*another file/s],
  ['mine.yaml', `# mine\n${stringify(playbook)}`, /comments.*another file/],
  ['remarked.json', `// mine\n${JSON.stringify(playbook)}`, /comments.*another file/],
  ['noted.json', JSON.stringify({ ...playbook, note: 'mine' }), /note.*another file/],
  ['save-001', readText('fixtures/trung-save-example'), /Tru'ng.*another file/],
])('never shortens or strips its input: %s', async (name, text, message) => {
  const file = write(name, text);
  const { status, stderr } = await fitl(['run', file, '--out', file]);
  expect([status, stderr, readFileSync(file, 'utf8')]).toEqual([2, expect.stringMatching(message), text]);
});

posixTest('knows its input through a link, and through a pipe', async () => {
  const file = write('linked.json', overspent);
  symlinkSync(file, join(folder, 'link'));
  expect([
    (await fitl(['run', file, '--out', join(folder, 'link')])).status,
    (await run(overspent, '--out', file)).status,
  ]).toEqual([2, 2]);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(overspent);
});

test('writes over its input when nothing is lost', async () => {
  const file = write('whole.json', { ...playbook.position, events: playbook.events });
  expect((await fitl(['run', file, '--out', file])).status).toBe(0);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(playbook);
});

test('respects a read-only file', async () => {
  const out = write('locked.json', OLDER);
  chmodSync(out, 0o444);
  const { status, stderr } = await run(playbook, '--out', out);
  expect([status, stderr, readFileSync(out, 'utf8')]).toEqual([
    2,
    expect.stringContaining('read-only'),
    OLDER,
  ]);
});

posixTest.each(['SIGINT', 'SIGTERM'])('leaves no temporary file when %s comes during the write', (signal) => {
  const interrupt = write(
    'interrupt.mjs',
    `import fs from 'node:fs';
      fs.fsync = (_, done) => setTimeout(done, 60_000, process.kill(process.pid, '${signal}'));`,
  );
  const out = write('interrupted.json', OLDER);
  const ended = spawnFitl(['run', PLAYBOOK, '--out', out], {
    env: { NODE_OPTIONS: `--import=${pathToFileURL(interrupt)}` },
  });
  expect([ended.signal, readFileSync(out, 'utf8')]).toEqual([signal, OLDER]);
  expect(readdirSync(folder).filter((name) => name.includes('interrupted'))).toEqual(['interrupted.json']);
});

posixTest('leaves the older file alone when the disk takes only a part of the new one', () => {
  const out = write('full.json', OLDER);
  const command = `ulimit -f 1; exec "${process.execPath}" "${MAIN}" run "${PLAYBOOK}" --out "${out}"`;
  expect(spawnSync('sh', ['-c', command]).status).not.toBe(0);
  expect(readFileSync(out, 'utf8')).toBe(OLDER);
});

test('leaves the older file alone when the input is bad', async () => {
  const out = write('kept.json', OLDER);
  expect([(await run({}, '--out', out)).status, readFileSync(out, 'utf8')]).toEqual([2, OLDER]);
});

test.each([
  ['a template', writeTemplate(scenarios.short)],
  ['a game in YAML', stringify(game(scenarios.short))],
  ['a save with a comment', `// mine\n${OLDER}`],
  ['a save with a note', OLDER.replace('{', '{ "Note": "mine",')],
  [
    'a save with a note in an edit',
    writeGame(game(scenarios.short, { type: 'editTable', table: { note: 'mine' } })),
  ],
  ['a save with a typed move', writeGame(game(scenarios.short, us('Saigon')))],
  ['a typed position', JSON.stringify(scenarios.short)],
  ['a typed game', JSON.stringify(game(table()))],
  ['a save of a later version', JSON.stringify({ ...playbook, format: 99 })],
  ["a Tru'ng save", readText('fixtures/trung-save-example')],
  ['a backup', readText('fixtures/backup-2.json')],
  ['other JSON', 'null'],
  ['a letter', 'Dear Bob'],
])('never replaces %s', async (_, text) => {
  const out = write('next.yaml', text);
  const { status, stderr } = await run(playbook, '--out', out);
  expect([status, stderr, readFileSync(out, 'utf8')]).toEqual([
    2,
    expect.stringMatching(/Will not write over.*another file/),
    text,
  ]);
});

test.each([
  ['an empty file', ''],
  ['a blank line', '\r\n'],
  ['a save', OLDER],
  ['a save that a program wrote', JSON.stringify(game(scenarios.short))],
  ['a save of format 1', readText('fixtures/format-1.json')],
  ['a save of format 2', readText('fixtures/games-0.4/edits-in-a-row.json')],
])('replaces %s', async (_, text) => {
  const out = write('next.json', text);
  expect((await run(playbook, '--out', out)).status).toBe(0);
  expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual(playbook);
});

posixTest('follows links to a file that is not yet made', async () => {
  mkdirSync(join(folder, 'saves'));
  symlinkSync('saves/current', join(folder, 'latest'));
  symlinkSync('turn-3.json', join(folder, 'saves/current'));
  expect((await run(playbook, '--out', join(folder, 'latest'))).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, 'saves/turn-3.json'), 'utf8'))).toEqual(playbook);
  expect(lstatSync(join(folder, 'latest')).isSymbolicLink()).toBe(true);
});

posixTest('refuses a link to itself', async () => {
  symlinkSync('loop', join(folder, 'loop'));
  expect(await run(playbook, '--out', join(folder, 'loop'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leads back to itself'),
  });
});

test('never writes a game that the reader would refuse', { tags: 'long' }, async () => {
  const updates = Array(LIMITS.events - 1).fill(update({}));
  const full = game(table({ cards: { played: 5, upcoming: [128] } }), updates, END_CARD);
  const out = join(folder, 'too-long.json');
  const { status, stderr } = await run(full, '--auto', 'us', '--out', out);
  expect([status, stderr, existsSync(out)]).toEqual([
    2,
    expect.stringMatching(/Will not write.*20,000 events/),
    false,
  ]);
});
