// @module-tag long
import { expect, test } from 'vitest';
import { allCases, conformOn } from './made.js';
import { oracleOn, SLIPS } from './slips.js';

// No US or ARVN piece can be in North Vietnam, so no game shows whether Police could go there under COIN Control.
const UNSEEN = ['north-vietnam is a Province of South Vietnam'];

const plainCases = () => allCases().filter(({ plain, ruling }) => !plain && !ruling);

test('the plain cases hold on the true map', async () => {
  expect(await conformOn(plainCases(), oracleOn({}))).toMatchObject({ passed: true });
});

test('they catch a slip in any one space’s kind, Population, Econ or Cities', async () => {
  // The order only saves time: these are the likeliest to fail.
  const [sabotage, rest] = [true, false].map((isOne) =>
    plainCases().filter(({ rule }) => isOne === (rule === '6.2.1')),
  );
  const missed = [];
  for (const [words, slip] of SLIPS)
    if ((await conformOn([...sabotage, ...rest], oracleOn(slip), { bail: true })).passed) missed.push(words);
  expect([SLIPS.length, missed]).toEqual([407, UNSEEN]);
});
