import { expect, test } from 'vitest';
import { replay, STEPS, whyNot, resume } from 'fitl-coup';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

const PLAIN = { effects: false, skip: /circumstances/ };
const SUPPORT = { ...PLAIN, until: 'redeployARVNTroops' };
const findingsOf = async (changes, options = SUPPORT) =>
  (await conform({ ...oracleEngine, ...changes }, options)).findings;

/** The oracle, judging a move as if its table were a little different. */
const misjudging = (change) => ({
  accepts: ({ state }, event) => oracleEngine.accepts({ state: { ...state, ...change(state) } }, event),
});

test('an illegal move that the engine accepts is told in words, with the shortest game', async () => {
  const [finding, ...others] = await findingsOf(
    misjudging(({ totalEcon }) => ({ totalEcon: totalEcon - 1 })),
  );
  expect(others).toEqual([]);
  expect(finding).toMatchObject({
    rule: '6.3.1',
    name: expect.stringMatching(/^Pacification: US pacifies/),
    game: { events: [] },
  });
  expect(finding.message).toMatch(
    /^6\.3\.1: “US pacifies Hue: shift toward Support” may not be played here\. .* from 17 to 14, below Total Econ 15\. \[1\.8\.1\] The engine accepts it\. The case is “Pacification: US pacifies[^”]*”\.$/,
  );
  expect(
    whyNot(resume(finding.game).snapshot, {
      type: 'coupPacifyUS',
      targetSpace: 'hue',
      action: 'shiftSupport',
    }).code,
  ).toBe('belowTotalEcon');
});

test('so is a legal move that it refuses', async () => {
  const [finding] = await findingsOf(misjudging(({ vcResources }) => ({ vcResources: vcResources - 1 })));
  expect(finding.message).toMatch(
    /^6\.3\.2: “VC agitates in .*” may be played here\. The engine refuses it\./,
  );
  expect(replay(finding.game)).toMatchObject({ step: 'agitateVC', position: { vcResources: 1 } });
});

test('one wrong figure in hundreds of cases is one finding, under the rule that sets it', async () => {
  const position = (subject) => ({
    ...oracleEngine.position(subject),
    ...(subject.state.step === 'pacifyUS' && { nvaResources: 0 }),
  });
  expect(await findingsOf({ position })).toMatchObject([
    {
      rule: '6.2.4',
      message: expect.stringMatching(/NVA earns .* NVA Resources should be \d+, and the engine has 0\./),
    },
  ]);
});

test('a game that ends too soon is blamed on the victory check', async () => {
  const start = (position) => {
    const { state } = oracleEngine.start({ ...position, patronage: position.patronage + 1 });
    return { state: { ...state, patronage: position.patronage } };
  };
  const findings = await findingsOf({ start, ranking: undefined }, { ...PLAIN, until: 'pacifyARVN' });
  expect(findings).toMatchObject([
    { rule: '6.1', message: expect.stringContaining('as if the game were over') },
  ]);
});

test('an engine that is astray is asked nothing of a step that it lacks', async () => {
  const asked = new Set();
  const accepts = (_, { type, from }) => !asked.add(from ?? type);
  const until = ['desertion', 'sabotage', 'commitment'];
  expect(await findingsOf({ accepts }, { until, only: 'Pacification: US shifts one space' })).toMatchObject([
    { message: expect.stringContaining('US should be asked here') },
  ]);
  expect(['coupDesert', 'coupSabotage', 'casualties'].filter((one) => asked.has(one))).toEqual([]);
});

test('a wrong ranking is found, and an engine with none is not asked', async () => {
  expect(await findingsOf({ ranking: ({ state }) => state.result.ranking.toReversed() })).toMatchObject([
    { rule: '7', message: expect.stringContaining('The engine ranks') },
  ]);
  expect(await findingsOf({ ranking: undefined })).toEqual([]);
});

test('what the engine throws is a finding, every case runs, and every subject is stopped', async () => {
  let [started, stopped] = [0, 0];
  const start = async (position) => (started++, oracleEngine.start(position));
  const send = () => Promise.reject(new Error('not yet'));
  const report = await conform({ ...oracleEngine, start, send, stop: () => stopped++ }, SUPPORT);
  // Each finding is played twice more: to see that it repeats, and that it does so with fewer questions.
  const games = report.cases + 2 * report.findings.length;
  expect([report.passed, started, stopped]).toEqual([false, games, games]);
  expect(report.findings[0].message).toContain('The engine fails in send: not yet');
});

test('defaults may be written or left out, and an engine may keep what it is given', async () => {
  const position = (subject) => {
    const { rules, momentum, capabilities, leaderFlipped, ...table } = oracleEngine.position(subject);
    const spaces = {
      'loc-kontum-dak-to': {
        terror: 0,
        sabotage: false,
        supportOpposition: 'neutral',
        pieces: { usTroops: 0 },
      },
      ...table.spaces,
    };
    return { ...table, spaces, ineligible: table.ineligible.toReversed() };
  };
  const start = (given) => {
    const subject = oracleEngine.start(structuredClone(given));
    given.aid = 99;
    return subject;
  };
  for (const run of [1, 2]) expect([run, await findingsOf({ start, position })]).toEqual([run, []]);
});

test.each([
  [() => undefined, 'not a position'],
  [(subject) => ({ ...oracleEngine.position(subject), spaces: { Hue: {} } }), '"Hue", which is not a space'],
  [
    (subject) => ({ ...oracleEngine.position(subject), casualties: { troops: 1 } }),
    '"troops", which is not a piece',
  ],
])('a table in the wrong form is named', async (position, words) => {
  expect((await findingsOf({ position }, { ...SUPPORT, bail: true }))[0].message).toContain(words);
});

test('a run with no cases does not pass, and an engine with no accepts is refused', async () => {
  expect(await conform(oracleEngine, { until: STEPS })).toEqual({
    passed: false,
    cases: 0,
    findings: [],
    mended: [],
    text: 'No case fits these options, so nothing has passed.',
  });
  await expect(conform({ ...oracleEngine, accepts: undefined })).rejects.toThrow(
    'engine.accepts: must be a function',
  );
});
