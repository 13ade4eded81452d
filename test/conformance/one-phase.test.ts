import { describe, expect, test } from 'vitest';
import { replay } from 'fitl-coup';
import { conform, conformanceCases } from 'fitl-coup/testing';
import { withinPhase } from '../../dist/testing/games/one-phase.js';
import { fitl } from '../helpers/command.js';
import { onePhaseOracle } from '../oracle/one-phase.js';
import { FAULTS, onePhaseWith, oracleWith, STRAYINGS } from './faulty.js';
import { allCases, conformOn } from './made.js';

const MOVES = {
  coupVictory: [],
  coupResources: ['coupSabotage'],
  coupSupport: ['coupAgitateVC', 'coupPacifyARVN', 'coupPacifyUS', 'coupPass'],
  coupRedeploy: ['coupPass', 'coupRedeployARVNPolice', 'coupRedeployARVNTroops', 'coupRedeployNVATroops'],
  coupCommitment: ['coupCommitBase', 'coupCommitTroops', 'coupPass', 'coupWithdrawalShift'],
  coupReset: [],
};
const PHASES = Object.keys(MOVES);
const PASSED = { passed: true, findings: [] };
const PLAIN = { rules: 'second-edition', skip: /circumstances/ };

describe.each(PHASES)('an engine that has only %s', (phase) => {
  test('holds, and hears of no other phase’s moves', async () => {
    const [engine, heard] = [onePhaseOracle(phase), new Set()];
    const accepts = (subject, event) => (heard.add(event.type), engine.accepts(subject, event));
    expect(await conform({ ...engine, accepts }, { ...PLAIN, phase })).toMatchObject(PASSED);
    expect([...heard].sort()).toEqual(MOVES[phase]);
  });

  test('holds if it runs on into the next phase', async () => {
    expect(await conform(onePhaseOracle(phase, { runsOn: true }), { ...PLAIN, phase })).toMatchObject(PASSED);
  });
});

test('start gets the table as the phase begins, and the last moment has it as the phase ends', () => {
  const only = 'Reset: The Trail drops from 1 in Resources';
  const [resources, reset] = ['coupResources', 'coupReset'].map(
    (phase) => conformanceCases({ phase, only })[0],
  );
  const cards = { played: 128, upcoming: [], coupsLeft: 3, consecutiveCoupRounds: 1 };
  expect(resources.position).toMatchObject({ cards, leaders: [128], trail: 1, arvnResources: 20 });
  // ARVN earns Aid 13 and Econ 15, and the Police in Laos lower the Trail.
  expect(resources.moments).toMatchObject([
    { position: { trail: 0, arvnResources: 48 }, accepts: [], refuses: [] },
  ]);
  expect(resources.moments[0].position.spaces).toHaveProperty('central-laos');
  expect(reset.position).toMatchObject({ cards, trail: 0, arvnResources: 48 });
  expect(reset.position.spaces).not.toHaveProperty('central-laos');
  expect(reset.moments).toMatchObject([{ position: { cards, trail: 1 }, accepts: [], refuses: [] }]);
});

test('a finding is blamed on its own phase, and its game replays from the card', async () => {
  const { findings } = await conform(onePhaseWith('coupSupport', 'Ky costs 3'), {
    ...PLAIN,
    phase: 'coupSupport',
  });
  expect(findings[0]).toMatchObject({
    rule: '6.3.1',
    message: expect.stringContaining('under Nguyen Cao Ky'),
  });
  expect(replay(findings[0].game)).not.toHaveProperty('refused');
});

test('an engine that ends the game too soon is told so, and Victory cannot be tested with no ranking', async () => {
  const engine = { ...onePhaseOracle('coupVictory'), ranking: () => ['vc', 'arvn', 'nva', 'us'] };
  const options = { phase: 'coupVictory', only: 'Trail: The Trail is at 2' };
  expect((await conform(engine, options)).text).toMatch(
    /6\.1: Nobody has won\..* gives a ranking, as if the game/,
  );
  await expect(conform({ ...engine, ranking: undefined }, options)).rejects.toThrow(
    'engine.ranking: must be a function',
  );
});

test('an engine need not answer once its phase is over', async () => {
  const engine = onePhaseOracle('coupCommitment');
  const accepts = (subject, event) => {
    if (subject.state.step === 'over') throw new Error('The phase is over.');
    return engine.accepts(subject, event);
  };
  expect(await conform({ ...engine, accepts }, { ...PLAIN, phase: 'coupCommitment' })).toMatchObject(PASSED);
});

test('a phase that is not one of the six is refused', async () => {
  expect(() => conformanceCases({ phase: 'cardBoundary' })).toThrow('phase: must be coupVictory,');
  expect(await fitl(['cases', '--phase', 'cardBoundary'])).toMatchObject({ status: 2, stdout: '' });
});

describe('in every circumstance', { tags: 'long' }, () => {
  const casesIn = (phase) =>
    allCases()
      .filter(({ plain, moments }) => !plain || moments.every(({ send }) => send?.type !== 'endCard'))
      .map((one) => ({ ...one, moments: withinPhase(one.moments, phase) }))
      .filter(({ moments }) => moments.length);
  const made = {};

  test.each(PHASES)('an engine that has only %s holds', async (phase) => {
    expect(await conformOn((made[phase] ??= casesIn(phase)), onePhaseOracle(phase), { phase })).toMatchObject(
      PASSED,
    );
  });

  const phaseOf = (rule) => PHASES[Number(/^6\.(\d)/.exec(rule)?.[1]) - 1];
  // These show only on an Event card.
  const OF_EVENTS = ['APC shifts two levels'];

  test.each(Object.keys({ ...FAULTS, ...STRAYINGS }).filter((fault) => !OF_EVENTS.includes(fault)))(
    'where the whole run finds that %s in a phase, so does a run of that phase',
    async (fault) => {
      const [{ rule, game, message }] = (await conformOn(allCases(), oracleWith(fault), { bail: true }))
        .findings;
      const ending = rule === '7' && replay(game).trace.at(-1).phase;
      const phase = ending || phaseOf(/adds a step that/.test(message) ? '6.5' : rule);
      if (!phase) return expect(['2.4', '6.0', '2.3.7']).toContain(rule);
      const cases = (made[phase] ??= casesIn(phase));
      const { findings } = await conformOn(cases, onePhaseWith(phase, fault), { phase, bail: true });
      expect(findings.length, `${phase}: ${message}`).toBeGreaterThan(0);
    },
  );

  test('the command prints the cases of one phase', async () => {
    const { cases } = JSON.parse(
      (await fitl(['cases', '--phase', 'Victory', '--until', 'pacifyUS', '--no-effects'])).stdout,
    );
    expect(cases).toEqual(conformanceCases({ phase: 'coupVictory', until: 'pacifyUS', effects: false }));
    expect(new Set(cases.map(({ moments: [{ ranking }] }) => ranking?.length ?? ranking))).toEqual(
      new Set([null, 4]),
    );
  });
});
