// @module-tag long
import { expect, test } from 'vitest';
import { KEPT, oracleKeeping } from './keeping.js';
import { allCases, conformOn } from './made.js';

const hasTwoCards = ({ moments }) => moments.some(({ send }) => send?.type === 'endCard');

/** The cases of a rule that follow an earlier card, and then the scenes of two rounds. */
const casesOn = (rule) =>
  [rule, '6.0'].flatMap((topic) =>
    allCases().filter((one) => one.rule === topic && !one.ruling && hasTwoCards(one)),
  );

const FAULTS = Object.entries(KEPT).flatMap(([part, [rule, sources]]) =>
  sources.map((from) => [part, from, rule]),
);

test.each(FAULTS)(
  'an engine that keeps %s from an earlier %s is caught, and told so',
  async (part, from, rule) => {
    const { findings } = await conformOn(casesOn(rule), oracleKeeping(part, from), { bail: true });
    const words = from === 'round' ? 'after an earlier round' : 'after a borrowed phase';
    expect(findings[0].message).toContain(`Here it shows only ${words}`);
  },
);

test('one that keeps nothing holds in the scenes of two rounds', async () => {
  expect(await conformOn(casesOn(), oracleKeeping())).toMatchObject({ passed: true });
});

test('no case sends an engine more than the moves of a round, and the end of a card', () => {
  const sent = new Set(allCases().flatMap(({ moments }) => moments.flatMap(({ send }) => send?.type ?? [])));
  expect([...sent].filter((type) => !type.startsWith('coup')).sort()).toEqual(['borrowPhase', 'endCard']);
});
