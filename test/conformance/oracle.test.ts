import { expect, test } from 'vitest';
import { conform } from 'fitl-coup/testing';
import { oracleEngine } from '../oracle/engine.js';

test.each(['second-edition', 'base', 'first-edition'])('the oracle conforms under %s', async (rules) => {
  expect(await conform(oracleEngine, { rules })).toMatchObject({ passed: true, failures: [] });
});
