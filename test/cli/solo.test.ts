import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playbook, replay } from 'fitl-coup';
import { OWN_AIMS } from 'fitl-coup/advice';
import { readGame } from 'fitl-coup/files';
import { fitl, ROOT, scratch } from '../helpers/command.js';
import { arvn, game, garrison, pass, table, us } from '../helpers/games.js';

const { folder, write } = scratch();
const run = (data, ...flags) => fitl(['run', '-', ...flags], { input: JSON.stringify(data) });
const report = async (...args) => JSON.parse((await run(...args, '--json')).stdout);

describe('--auto', () => {
  const position = {
    ...playbook.position,
    rules: { preset: 'first-edition', nonPlayers: ['arvn', 'nva', 'vc'] },
  };

  test("plays the Non-players between the player's own moves, and says whose aims they follow", async () => {
    expect((await report(position, '--auto')).step).toBe('pacifyUS');
    expect((await report(game(position, us('saigon'), pass('us')), '--auto')).step).toBe('commitment');
    const { status, stdout } = await run(game(position, pass('us'), pass('us')), '--auto');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/VC agitates in .* Scores: .*flowcharts.*Waiting for the host/s),
    ]);
    expect((await run(game(position, pass('us')), '--auto', '--json')).stderr).toContain(OWN_AIMS);
  });

  test('takes a list in place of the Non-players', async () => {
    expect((await report(position, '--auto', 'US, arvn')).step).toBe('agitateVC');
  });

  test('saves a whole game, which plays the same with and without it', async () => {
    const out = join(folder, 'whole.json');
    const played = await report(game(position, pass('us'), pass('us')), '--auto', '--out', out);
    const whole = JSON.parse(readFileSync(out, 'utf8'));
    expect([replay(whole), await report(whole, '--auto')]).toEqual([played, played]);
  });

  test("keeps a move that the file gives for such a seat, and refuses a wrong one at the file's own place", async () => {
    const quiet = table({ spaces: { hue: garrison() } });
    expect(await report(game(quiet, pass('us'), arvn('hue')), '--auto', 'arvn')).toMatchObject({
      step: 'agitateVC',
      position: { spaces: { hue: { supportOpposition: 'passiveSupport' } } },
    });
    expect((await report(game(quiet, arvn('kontum')), '--auto', 'us,arvn')).refused).toMatchObject({
      index: 0,
      code: 'noPolice',
    });
  });

  test.each(['table', 'advise', 'forecast'])('lets %s read the same file', async (command) => {
    const file = write(
      'solo.json',
      game(position, pass('us'), { type: 'coupCommitTroops', from: 'available', to: 'saigon', count: 1 }),
    );
    expect([(await fitl([command, file])).status, (await fitl([command, file, '--auto'])).status]).toEqual([
      1, 0,
    ]);
  });

  test.each([
    [['-', '--auto'], 'names no nonPlayers'],
    [['-', '--auto', 'arvm'], 'Did you mean arvn?'],
    [['--auto', 'game.yaml'], 'Put the file before --auto'],
  ])('refuses %j', async (args, cause) => {
    expect(await fitl(['run', ...args], { input: JSON.stringify(table()) })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('new --solo makes the other three Non-players, and says how they are played', async () => {
  const { stdout } = await fitl(['new', 'short', '--solo', 'VC', '--rules', 'second-edition']);
  const bots = ['us', 'arvn', 'nva'];
  expect(readGame(stdout).game.position.rules).toEqual({
    preset: 'second-edition',
    nonPlayers: bots,
    earlyVictory: bots,
  });
  expect(stdout).toContain("not the printed bots' flowcharts");
  const played = await fitl(['run', '-', '--auto'], {
    input: stdout.replace('played: null', 'played: Thieu'),
  });
  expect(played.stdout).toContain('Waiting for VC at agitateVC');
});

test.each([
  ['us,arvn', ['nva', 'vc'], 'coin'],
  ['VC, NVA', ['us', 'arvn'], 'insurgent'],
])('new --solo %s is one player of a pair', async (player, bots, pair) => {
  expect(readGame((await fitl(['new', 'short', '--solo', player])).stdout).game.position.rules).toEqual({
    preset: 'first-edition',
    nonPlayers: bots,
    earlyVictory: bots,
    partners: [pair],
  });
});

test.each(['us,vc', 'us,arvn,nva', 'us --solo nva'])('new --solo %s is refused', async (player) => {
  expect(await fitl(['new', 'short', '--solo', ...player.split(' ')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('us,arvn or nva,vc'),
  });
});

test('the Non-players of a solo game earn as players do', async () => {
  const input = (await fitl(['new', 'short', '--solo', 'us'])).stdout.replace(
    'played: null',
    'played: Thieu',
  );
  const { position } = JSON.parse((await fitl(['run', '-', '--json'], { input })).stdout);
  // VC has 10 and 5 Bases. NVA has 15, 5 Bases in Laos and Cambodia, and a Trail of 2.
  expect(position).toMatchObject({ vcResources: 10 + 5, nvaResources: 15 + 5 + 2 * 2 });
});

describe('solo-options.yaml keeps its Non-players', () => {
  const file = join(ROOT, 'test/fixtures/typed/solo-options.yaml');
  const bots = ['arvn', 'nva', 'vc'];

  test.each([
    [[], 'first-edition'],
    [['--rules', 'second-edition'], 'second-edition'],
  ])('after its edit, with %j', async (flags, preset) => {
    const { rules } = JSON.parse((await fitl(['run', file, '--json', ...flags])).stdout).position;
    expect(rules).toEqual({ preset, nonPlayers: bots, earlyVictory: bots, rotation: true });
  });

  test.each(['table', 'forecast'])('under %s --rules', async (command) => {
    expect((await fitl([command, file, '--rules', 'second-edition'])).stdout).toMatch(
      /^Rules: second-edition.*nonPlayers = \["arvn","nva","vc"\]/,
    );
  });
});

describe('--set', () => {
  test.each([
    ['earlyVictory=none', { earlyVictory: [] }],
    ['earlyVictory=[]', { earlyVictory: [] }],
    ['Non-players = [US, VC]', { nonPlayers: ['us', 'vc'] }],
    ['partners=coin', { partners: ['coin'] }],
    ['Pacification cost = 2', { pacificationCost: 2 }],
    ['committedBases=0', { committedBases: 0 }],
    ['rotation=yes', { rotation: true }],
    ['coupPlan.maxConsecutiveRounds=2', { coupPlan: { maxConsecutiveRounds: 2 } }],
    ['maxConsecutiveRounds=2', { coupPlan: { maxConsecutiveRounds: 2 } }],
  ])("%s changes that one of the file's options", async (setting, options) => {
    const rules = { preset: 'first-edition', noEarnings: ['vc'] };
    expect((await report(table({ rules }), '--set', setting)).position.rules).toEqual({
      ...rules,
      ...options,
    });
  });

  test('can be repeated, goes over --rules, and comes before the position is checked', async () => {
    const flags = ['--set', 'negativeAid=true', '--rules', 'second-edition', '--set', 'rotation=false'];
    expect((await report(table({ aid: -3 }), ...flags)).position.rules).toEqual({
      preset: 'second-edition',
      negativeAid: true,
      rotation: false,
    });
  });

  test.each([
    ['earlyVictory', 'OPTION=VALUE'],
    ['earlyVictory=', 'OPTION=VALUE'],
    ['earlyVictry=none', 'Did you mean earlyVictory?'],
    ['earlyVictory=china', 'us, arvn, nva and vc'],
    ['rotation=7', 'true or false'],
    ['note=7', 'not an option'],
    ['coupPlan=0', '1 or more'],
    ['pacifiedSpaces=9', 'from 1 to 8, not 9'],
    ['kyCost=yes', 'from 1 to 10'],
  ])('refuses %s', async (setting, cause) => {
    expect(await run(table(), '--set', setting)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
