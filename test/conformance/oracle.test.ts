import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

const PASSED = { passed: true, findings: [] };

test('the oracle conforms under the default rules', async () => {
  expect(await conform(oracleEngine)).toMatchObject(PASSED);
});

const OPTIONS = {
  rotation: true,
  earlyVictory: ['vc'],
  noEarnings: ['nva'],
  coupPlan: { maxConsecutiveRounds: 2 },
};

test.each(['base', 'second-edition', OPTIONS])(
  'the oracle conforms under %j',
  { tags: 'long' },
  async (rules) => {
    expect(await conform(oracleEngine, { rules })).toMatchObject(PASSED);
  },
);
