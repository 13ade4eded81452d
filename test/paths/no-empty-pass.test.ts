import { describe, expect, test } from 'vitest';
import { playbook, replay, STEPS } from 'fitl-coup';
import { allWays, conform, conformanceCases, nameOf, randomPaths, testPaths } from 'fitl-coup/testing';
import { options as sample } from '../../examples/other-engine/adapter.js';
import { game, garrison, pass, PASSES, table, update, us } from '../helpers/games.js';
import { oracleEngine } from '../oracle/engine.js';

const deaf = { ...oracleEngine, send() {} };
const fail = () => {
  throw new Error('broken');
};
const broken = { start: fail, accepts: fail, send: fail, position: fail };
const ONE_CASE = 'Pacification: US shifts one space under Ky';
const messageOf = (...given) => testPaths(...given).then(expect.unreachable, ({ message }) => message);

describe('every callback that is given is used', () => {
  test.each([
    [{}, /your program/],
    [{ accepts: undefined }, /should be .*, and your program has/],
    [{ position: undefined }, /Your program (accepts|refuses|does not ask)/],
  ])('an empty check hides no engine that ignores its moves: %o', async (lacks, words) => {
    expect(await messageOf([playbook], { ...deaf, ...lacks, check() {} }, { shrink: false })).toMatch(words);
    await testPaths([playbook], { ...oracleEngine, ...lacks, check() {} });
  });

  test('nor a wrong ranking', async () => {
    const driver = { start() {}, send() {}, check() {}, ranking: () => ['vc', 'us', 'nva', 'arvn'] };
    expect(await messageOf([game(table({ patronage: 75 }))], driver)).toContain('Your program ranks VC');
  });

  test.each([() => false, async () => false, fail])('a check can fail a sound engine: %#', async (check) => {
    expect(await messageOf([playbook], { ...oracleEngine, check })).toContain('The check fails at the start');
    expect((await conform({ ...oracleEngine, check }, { only: ONE_CASE })).passed).toBe(false);
  });
});

describe('paths that the adapter cannot play', () => {
  const deserting = game(
    table({ cards: { played: 129 }, spaces: { hue: { pieces: { arvnTroops: 2, arvnPolice: 1 } } } }),
  );

  test('fail the call if they are all that it has', async () => {
    expect(await messageOf([deserting], broken, { until: sample.until })).toContain(
      'leaves nothing of 1 path.',
    );
    expect(await messageOf([], oracleEngine)).toContain('there are no paths');
  });

  test('are counted if it has others', async () => {
    const paths = [deserting, game(table(), PASSES), game(table(), pass('us'))];
    const report = await testPaths(paths, oracleEngine, { until: ['desertion', 'agitateVC'] });
    expect(report.paths).toEqual({ whole: 1, cutShort: 1, leftOut: 1 });
    expect(report.text).toMatch(/^paths: 1 played whole, 1 cut short, 1 left out\n/);
  });

  test.each([[sample.until], ['redeployARVNTroops'], [['sabotage', 'pacifyARVN']]])(
    'are not given by allWays or randomPaths with until %j',
    { tags: 'long' },
    async (until) => {
      const ways = allWays({ until });
      const paths = [...ways, ...randomPaths({ seed: 1, count: 20, until })];
      expect(new Set(ways.map(nameOf)).size).toBe(ways.length);
      expect((await testPaths(paths, oracleEngine, { until })).paths).toEqual({
        whole: ways.length + 20,
        cutShort: 0,
        leftOut: 0,
      });
      for (const path of paths)
        await expect(testPaths([path], broken, { until, shrink: false })).rejects.toThrow('broken');
    },
  );

  test('an engine that ends with Support still gets every way up to there', { tags: 'long' }, () => {
    const rounds = allWays({ until: ['eventCard', 'redeployARVNTroops'] }).filter(
      (way) => replay(way).step === 'agitateVC',
    );
    // 3 outcomes of Sabotage and 4 of the Trail, at 3 costs under a new leader and 4 under a Failed Attempt.
    expect(rounds).toHaveLength(3 * 4 * (3 + 4));
  });

  test('an until that leaves nothing is refused', { tags: 'long' }, () => {
    expect(() => allWays({ until: STEPS })).toThrow('leaves nothing to play');
    expect(() => randomPaths({ seed: 1, count: 1, until: STEPS })).toThrow('leaves nothing to play');
  });
});

describe('options that would leave nothing checked', () => {
  const { rules, ...fields } = playbook.position;

  test.each([[['*']], [Object.keys(fields)]])('an ignore of %j is refused', async (ignore) => {
    expect(await messageOf([playbook], deaf, { ignore })).toContain('leaves no field');
    await expect(conform(deaf, { ignore })).rejects.toThrow('leaves no field');
  });

  test('a skip or a known list that takes every case is no pass', async () => {
    expect((await conform(broken, { only: ONE_CASE, skip: /./ })).passed).toBe(false);
    expect(await conform(broken, { only: ONE_CASE, known: /./ })).toMatchObject({
      passed: false,
      text: '0 of 1 case hold, 1 fails as known. Every case is listed as known, so nothing has passed.',
    });
    expect((await conform(deaf, { skip: /circumstances|^[^R]/, known: /./ })).passed).toBe(false);
    expect(() => conformanceCases({ skip: /./ })).toThrow('no case fits');
  });

  test.each([
    [
      'the last step that the engine has',
      game(table({ spaces: { hue: garrison() } }), us('hue'), pass('us')),
      'coupPacifyUS',
    ],
    ["the host's update", game(table({ cards: { played: 1 } }), update({ aid: 1 })), 'updateBoard'],
  ])('comparing by steps still compares after %s', async (_, path, lost) => {
    const send = (subject, event) => event.type === lost || oracleEngine.send(subject, event);
    const options = { until: 'pacifyARVN', compare: 'steps', shrink: false };
    expect(await messageOf([path], { ...oracleEngine, send }, options)).toContain('and your program has');
    await testPaths([path], oracleEngine, options);
  });
});

describe('a sound engine that misreads once is not told what its fault needs', () => {
  function misreadingOnce() {
    let reads = 0;
    const position = (subject) => ({ ...oracleEngine.position(subject), ...(reads++ === 0 && { aid: 70 }) });
    return { ...oracleEngine, position };
  }

  test('by testPaths', async () => {
    const path = game(table({ trail: 0, casualties: { usTroops: 1 } }), PASSES);
    const message = await messageOf([path], misreadingOnce());
    expect(message).toContain('did not repeat');
    expect(message).not.toContain('shows only');
  });

  test('by conform', async () => {
    const { passed, findings } = await conform(misreadingOnce(), { only: `${ONE_CASE} (circumstances 1)` });
    expect([passed, findings.length]).toEqual([false, 1]);
    expect(findings[0].message).toContain('did not repeat');
    expect(findings[0].message).not.toMatch(/shows only|In play/);
  });

  test('and one that is always wrong is not said to be unsteady', async () => {
    expect(await messageOf([playbook], deaf)).not.toContain('did not repeat');
    expect((await conform(deaf, { only: /^Pacification: US/, skip: /circumstances/ })).text).not.toContain(
      'did not repeat',
    );
  });
});

test('seeds that differ only above 32 bits give different games', () => {
  const seeds = [1, 1 + 2 ** 32, 1 - 2 ** 32, 1 + 2 ** 33, 2 + 2 ** 32, -1, 2 ** 32 - 1];
  const tables = seeds.map((seed) => JSON.stringify(randomPaths({ seed, count: 1 })[0].position));
  expect(new Set(tables).size).toBe(seeds.length);
});
