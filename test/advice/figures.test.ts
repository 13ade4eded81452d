import { expect, test } from 'vitest';
import { SPACE_IDS, SPACES } from 'fitl-coup';
import { forecast, mostPoints, outlook } from 'fitl-coup/advice';
import { WIDEST } from '../helpers/figures.js';
import { at, CITIES, garrison, inEach, table, TO, unshaded } from '../helpers/games.js';

const PROVINCES = SPACE_IDS.filter((id) => SPACES[id].kind === 'province' && SPACES[id].population);
const rules = { preset: 'first-edition', earlyVictory: [], ...WIDEST };

test('the forecast pacifies eight Cities by four levels each', () => {
  const spaces = inEach(CITIES, garrison({ supportOpposition: 'activeOpposition' }));
  // The Cities have 14 Population, which Active Support doubles.
  const { support } = forecast(table({ rules, arvnResources: 60, spaces })).round;
  expect(support.us).toMatchObject({ gain: 2 * 14, cost: 8 * 4 });
});

test('VC buys only the steps that it can pay for', () => {
  const spaces = inEach(['quang-tri', 'pleiku'], { pieces: { vcActiveGuerrillas: 1 } });
  const position = table({ rules: { ...rules, agitationCost: 7 }, vcResources: 20, spaces });
  // Both steps go to Quang Tri, whose Population is 2.
  expect(mostPoints(at(position, TO.agitateVC))).toMatchObject({ gain: 4, cost: 14 });
});

test('the bound on work holds when Cadres can change Control in any eight Provinces', () => {
  const position = table({
    rules,
    cards: { coupsLeft: 1 },
    vcResources: 60,
    capabilities: unshaded(116),
    spaces: inEach(PROVINCES, { pieces: { vcActiveGuerrillas: 2, arvnPolice: 1 } }),
  });
  expect(() => outlook(at(position), { maxWork: 1_000_000 })).toThrow(
    expect.objectContaining({ code: 'tooLarge' }),
  );
});
