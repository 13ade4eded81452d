import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resume, whyNot } from 'fitl-coup';
import { conform, conformanceCases } from 'fitl-coup/testing';
import { fitl } from '../helpers/command.js';
import { oracleEngine } from '../oracle/engine.js';
import { FAULTS, OTHER_RULINGS, oracleWith } from './faulty.js';
import { allCases, conformOn } from './made.js';

/** Some of the faults are in Rotation and Withdrawal. */
const rules = 'second-edition';

const messagesOf = async (engine, options) =>
  (await conform(engine, options)).findings.map(({ message }) => message);

/** Whether this fault alone gives this finding: on the same move or figure, at the same point of the same case. */
async function gives(fault, { name, rule, game, event }) {
  const { findings } = await conformOn(
    allCases().filter((one) => one.name === name),
    oracleWith(fault),
  );
  return findings.some(
    (one) => JSON.stringify([one.rule, one.game, one.event]) === JSON.stringify([rule, game, event]),
  );
}

test.each([1, 2, 3])(
  'of 20 faults drawn with seed %i, at least 18 have a finding to themselves',
  { tags: 'long' },
  async (seed) => {
    const draw = fc.shuffledSubarray(Object.keys(FAULTS), { minLength: 20, maxLength: 20 });
    const [faults] = fc.sample(draw, { seed, numRuns: 1 });
    const { findings } = await conformOn(allCases(), oracleWith(...faults));
    const left = [...findings];
    for (const fault of faults) {
      for (const [index, finding] of left.entries())
        if ((await gives(fault, finding)) && left.splice(index, 1)) break;
    }
    expect(findings.length - left.length).toBeGreaterThanOrEqual(18);
    expect(findings.length).toBeLessThanOrEqual(60);
  },
);

test(
  'a fault that shows in every round hides no later one, and is blamed for nothing that follows from it',
  { tags: 'long' },
  async () => {
    const faults = ['NVA earns the Trail once', 'ARVN earns past 75', 'the Trail stays at 0'];
    const { findings } = await conform(oracleWith(...faults), { effects: false });
    expect(findings.map(({ rule }) => rule)).toEqual(['6.2.3', '6.2.4', '6.6']);
    expect(findings[2].message).toContain('only with the Trail at 0, or after the Trail was lowered.');
  },
);

test('a finding has the move that was misjudged, a game that leads to it, and all its cases', async () => {
  const engine = oracleWith('VC agitates in five spaces');
  const { findings, text } = await conform(engine, { only: /^Agitation: VC/ });
  const [{ name, game, event, cases, message }] = findings;
  expect(whyNot(resume(game).snapshot, event).code).toBe('spaceLimit');
  expect([findings.length, cases.includes(name), message.includes(name), text.includes(message)]).toEqual([
    1,
    true,
    true,
    true,
  ]);
  expect((await conform(engine, { only: /^Agitation: VC/, skip: cases })).passed).toBe(true);
});

describe('a message names the cause', () => {
  test.each([
    [
      'the final round is not played',
      /final/,
      /final Coup Round.* The engine ends the game before it/,
      /Rounds in a row should/,
    ],
    [
      'Control is not frozen in Redeploy',
      /Redeploy/,
      /Control is frozen in this phase, so Hue still has no Control/,
      /In play/,
    ],
    ['MiGs charges in Resources', /MiGs/, /^6\.2\.4: .* In play: unshaded MiGs \(33\)/, /ADSID/],
  ])('where %s', async (fault, only, cause, distraction) => {
    const messages = await messagesOf(oracleWith(fault), { only });
    expect(messages).toEqual([expect.stringMatching(cause)]);
    expect(messages.join()).not.toMatch(distraction);
  });

  const only = /^Aid/;

  test('where a number comes back as text', async () => {
    const position = (subject) => ({ ...oracleEngine.position(subject), aid: String(subject.state.aid) });
    expect(await messagesOf({ ...oracleEngine, position }, { only: 'Trail: The Trail is at 2' })).toEqual([
      expect.stringContaining('Aid should be the number 13, and the engine has the string "13".'),
    ]);
  });

  test.each([
    [{ code: 'E_DECK', message: 'no deck' }, 'no deck (E_DECK)'],
    [{ status: 409, reason: 'busy' }, 'status 409, reason "busy"'],
    ['oops', '"oops"'],
    [undefined, 'nothing'],
  ])('where the engine throws %j', async (error, words) => {
    expect(await messagesOf({ ...oracleEngine, start: () => Promise.reject(error) }, { only })).toEqual([
      expect.stringContaining(`The engine fails in start: ${words}.`),
    ]);
  });

  test('where a callback never settles, and the run stops there', async () => {
    let stopped = 0;
    const engine = { ...oracleEngine, send: () => new Promise(() => {}), stop: () => stopped++ };
    const report = await conform(engine, { only: /^Pacification: US shifts one space/, timeout: 20 });
    expect([report.passed, stopped, report.findings[0].name]).toEqual([
      false,
      1,
      'Pacification: US shifts one space',
    ]);
    expect(report.text).toMatch(
      /where the engine hung.*fails in send: it has not settled after 20 ms, on “US pacifies Hue/s,
    );
  });
});

describe('rulings', { tags: 'long' }, () => {
  test.each(['first-edition', 'second-edition'])(
    'one that differs on all passes without them, under %s',
    async (rules) => {
      const report = await conform(oracleWith(...Object.keys(OTHER_RULINGS)), { rules, rulings: false });
      expect([report.findings, report.passed]).toEqual([[], true]);
    },
  );

  test.each(Object.keys(FAULTS))('without them it is still caught that %s', async (fault) => {
    const [finding] = (await conform(oracleWith(fault), { rules, rulings: false, bail: true })).findings;
    expect(finding).not.toHaveProperty('ruling');
  });

  test('are marked in the exported cases', () => {
    const options = {
      until: 'redeployARVNPolice',
      only: /Laos has 2 US (Bases|Troops) when Redeploy begins$/,
    };
    expect(conformanceCases(options).map(({ ruling }) => ruling)).toEqual([undefined, true]);
    expect(conformanceCases({ ...options, rulings: false })).toHaveLength(1);
  });

  test('are left out by the command when asked', async () => {
    const rulingsIn = async (...flags) =>
      JSON.parse((await fitl(['cases', '--until', 'redeployARVNPolice', ...flags])).stdout).cases.map(
        ({ ruling }) => ruling,
      );
    const all = await rulingsIn();
    expect(all).toContain(true);
    expect(await rulingsIn('--no-rulings')).toEqual(all.filter((ruling) => !ruling));
  });
});
