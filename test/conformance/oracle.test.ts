import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

const PASSED = { passed: true, findings: [] };

test('the oracle conforms under the default rules', async () => {
  expect(await conform(oracleEngine)).toMatchObject(PASSED);
});

test.each(['base', 'second-edition'])('the oracle conforms under %s', { tags: 'long' }, async (rules) => {
  expect(await conform(oracleEngine, { rules })).toMatchObject(PASSED);
});
