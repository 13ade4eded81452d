import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

const PASSED = { passed: true, findings: [] };

test('the oracle holds in the plain cases, under the default rules', async () => {
  expect(await conform(oracleEngine, { skip: /circumstances/ })).toMatchObject(PASSED);
});

const OPTIONS = {
  rotation: true,
  earlyVictory: ['vc'],
  noEarnings: ['nva'],
  coupPlan: { maxConsecutiveRounds: 2 },
};

// `casesReaching` holds it to every case of the second edition.
test.each(['base', 'first-edition', OPTIONS])(
  'the oracle conforms under %j',
  { tags: 'long' },
  async (rules) => {
    expect(await conform(oracleEngine, { rules })).toMatchObject(PASSED);
  },
);
