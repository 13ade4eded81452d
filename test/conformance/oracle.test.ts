import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

// `npm run test:conformance` runs this test alone on each mutant of the oracle.
test.each(['second-edition', 'base', 'first-edition'])('the oracle conforms under %s', async (rules) => {
  expect(await conform(oracleEngine, { rules, bail: true })).toMatchObject({ passed: true, failures: [] });
});
