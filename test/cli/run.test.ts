import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { playbook, replay, scenarios } from 'fitl-coup';
import { readGame } from 'fitl-coup/files';
import { fitl, MAIN, PLAYBOOK, posixTest, scratch, spawnFitl } from '../helpers/command.js';
import { END_CARD, game, readJson, reveal, table, TO, us } from '../helpers/games.js';

const { folder, write } = scratch();
const run = (data, ...flags) => fitl(['run', '-', ...flags], { input: JSON.stringify(data, null, 2) });
const overspent = game(playbook.position, playbook.events.slice(0, 3), us('hue'), playbook.events[3]);

test('prints the rule set, the trace by phase, the scores and what is awaited, with no colour in a pipe', () => {
  const { status, stdout, stderr } = spawnFitl(['run', PLAYBOOK], { env: { ...process.env, CI: 'true' } });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^Rules: first-edition.*\nVictory\n.*\nResources\n.*\nSupport\n.*\nRedeploy\n.*\nCommitment\n.*\nReset\n.*\nScores.*US +48 +50 +-2\n.*Waiting for the host at eventCard/s,
  );
  expect(stdout).not.toContain('\x1b');
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('on a terminal, with %o, colour is %s', (env, isColoured) => {
  const NODE_OPTIONS = '--import=data:text/javascript,process.stdout.isTTY=true';
  expect(spawnFitl(['run', PLAYBOOK], { env: { NODE_OPTIONS, ...env } }).stdout.includes('\x1b[')).toBe(
    isColoured,
  );
});

test('--json prints the report', async () => {
  expect(JSON.parse((await fitl(['run', PLAYBOOK, '--json'])).stdout)).toEqual({
    ...replay(playbook),
    position: readJson('fixtures/playbook-after.json'),
  });
});

test.each([
  [
    playbook.position,
    /3 Resources a step, 4 spaces left.*targetSpace: saigon, action: shiftSupport } # US pacifies Saigon.*type: coupPass, faction: us, step: pacifyUS } # US passes\n/s,
  ],
  [
    game(playbook.position, playbook.events.slice(0, 16)),
    /from: southern-laos, to: north-vietnam, count: 5 } # or fewer\n +# +to: north-vietnam, central-laos, the-parrots-beak/,
  ],
  [
    table({ cards: { played: 129 }, spaces: { hue: { pieces: { arvnTroops: 1, arvnPolice: 2 } } } }),
    /hue, troops: 0, police: 1 } # forced.*\n.*hue, troops: 1, police: 0 } # forced/,
  ],
  [table({ patronage: 75 }), /not the printed game.*Game over at the victory check. Winner: ARVN/s],
])('sums up what is legal, or the result: %#', async (data, pattern) => {
  expect((await run(data)).stdout).toMatch(pattern);
});

describe('the legal moves', () => {
  const movesOf = ({ stdout }) => stdout.split('\n').filter((line) => line.startsWith('  - '));

  test.each([0, 9, 12, 16, 20, playbook.events.length])(
    'can each be pasted after %i events',
    async (count) => {
      const events = playbook.events.slice(0, count).map((event) => `  - ${JSON.stringify(event)}\n`);
      const text = `${stringify(playbook.position)}events:\n${events.join('')}`;
      const moves = movesOf(await fitl(['run', '-'], { input: text }));
      expect(moves.length).toBeGreaterThan(0);
      for (const move of moves) {
        const pasted = readGame(text + move).game;
        expect([pasted.events.length, replay(pasted).refused]).toEqual([count + 1, undefined]);
      }
    },
  );

  test('offer an edit for the changes of an Event card, which keeps what it does not name', async () => {
    const text = stringify(table({ cards: { played: 17 }, spaces: { hue: { pieces: { usTroops: 2 } } } }));
    const hint = movesOf(await fitl(['run', '-'], { input: text })).at(-1);
    const filled = hint.replace('{}', '{ spaces: { Hue: { terror: 1 } } }');
    expect(replay(readGame(`${text}events:\n${filled}`).game).position.spaces.hue).toEqual({
      terror: 1,
      pieces: { usTroops: 2 },
    });
  });

  test('are JSON for a JSON file', async () => {
    expect(movesOf(await fitl(['run', write('start.json', playbook.position)]))).toContain(
      '  - {"type":"coupPass","faction":"us","step":"pacifyUS"} # US passes',
    );
  });

  test('mark the Troops that must leave, and no others', async () => {
    const spaces = { 'quang-nam': { pieces: { arvnTroops: 1 } }, hue: { pieces: { arvnTroops: 1 } } };
    const moves = movesOf(await run(game(table({ spaces }), TO.redeployARVNTroops)));
    expect(moves).toEqual([
      expect.stringMatching(/from: hue.* # Move 1 ARVN Troop from Hue to Da Nang$/),
      expect.stringMatching(/from: quang-nam.* # forced$/),
    ]);
  });
});

test('a refused event gives status 1, and its place in the file', async () => {
  const { status, stdout, stderr } = await run(overspent);
  expect([status, stdout]).toEqual([1, expect.stringContaining('Waiting for US at pacifyUS')]);
  expect(stderr).toMatch(
    /^\(standard input\):\d+:5: events\.3: refused by rule 6\.3\.1 \(levelLimit\)\. Hue has shifted 2 levels/,
  );
});

test("--rules changes the file's preset before the position is checked", async () => {
  const { stdout } = await run(table({ rules: 'first-edition', aid: -3 }), '--rules', 'Base', '--json');
  expect(JSON.parse(stdout).position).toMatchObject({ rules: 'base', arvnResources: 32 });
});

test.each([
  [['run', join(folder, 'missing')], 'no such file'],
  [['run', folder], 'it is a folder'],
  [['run', write('bad.yaml', 'aid: 99\n')], 'bad.yaml:1:6: aid: must be'],
  [['run', PLAYBOOK, '--rules', 'third'], 'base, first-edition and second-edition'],
  [['run', PLAYBOOK, '--out', join(folder, 'no/where')], 'Cannot write'],
  [['paths', PLAYBOOK], '--until'],
  [[], 'Usage'],
])('bad input gives status 2, its cause, and no stack trace: %#', async (args, words) => {
  const { status, stdout, stderr } = await fitl(args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe.each([
  [{ variant: 'graft' }, /variant: .*changed chart, "graft"/],
  [{ houseRules: ['hasPolice'] }, /houseRules: .*house rules in place of hasPolice/],
])('a game with %j', (heading, cause) => {
  const file = write(`${Object.keys(heading)}.json`, { ...playbook, ...heading });

  test.each(['run', 'run --auto us', 'table', 'forecast', 'advise', 'paths --until pacifyARVN'])(
    'is refused by %s',
    async (command) => {
      const [name, ...flags] = command.split(' ');
      expect(await fitl([name, file, ...flags])).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(cause),
      });
    },
  );
});

test('control characters from a file never reach the terminal raw', async () => {
  const nasty = 'x\x1b[2J\x07\x9b\r\n\u202e';
  const outputs = [
    await run(table({ [nasty]: 1 })),
    await run(game(table(), { ...us('hue'), [nasty]: 1 }), '--json'),
  ];
  for (const { stdout, stderr } of outputs) {
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining('\\u001b[2J')]);
  }
});

test('a closed pipe ends cleanly', { tags: 'long' }, async () => {
  const events = Array.from({ length: 2000 }, (_, index) => [reveal(1 + (index % 99)), END_CARD]);
  const child = spawn(process.execPath, [MAIN, 'run', write('long.json', game(scenarios.full, ...events))]);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.once('data', () => child.stdout.destroy());
  expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
});

test('--version and --help', async () => {
  expect(await fitl(['--version'])).toMatchObject({
    status: 0,
    stdout: `${readJson('../package.json').version}\n`,
  });
  expect(await fitl(['run', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('not the printed game'),
  });
});

test('new prints a position that run reads', async () => {
  const { stdout } = await fitl(['run', '-', '--json'], { input: (await fitl(['new', 'Medium'])).stdout });
  expect(JSON.parse(stdout).position).toEqual(scenarios.medium);
});

posixTest('output that a file has no room for is an error', () => {
  const command = `ulimit -f 5; "${process.execPath}" "${MAIN}" new short > "${join(folder, 'cut.yaml')}"`;
  expect(spawnSync('sh', ['-c', command], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot write the output'),
  });
});

test('partners are ranked together, with whose margin they share', async () => {
  // ARVN and VC are both 35 short, and NVA 18.
  const rules = { preset: 'first-edition', partners: ['insurgent'] };
  const played = game(table({ rules, patronage: 1, cards: { coupsLeft: 1 } }), TO.commitment);
  const { stdout } = await fitl(['run', '-'], { input: JSON.stringify(played) });
  expect(stdout.match(/Ranking: [^.\n]*/g)).toEqual(
    Array(2).fill('Ranking: US -19, NVA and VC -35 (VC’s margin), ARVN -35'),
  );
});
