import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playbook, scenarios } from 'fitl-coup';
import { describeForecast, forecast } from 'fitl-coup/advice';
import { positions, runs } from '../helpers/arbitraries.js';
import { issuesOf, garrison, inEach, table, unshaded } from '../helpers/games.js';

const EVENT = { played: 40, upcoming: [] };
const words = (...args) => describeForecast(forecast(...args)).flatMap(({ lines }) => lines);

test("it gives the Playbook's printed figures", () => {
  const { scores, result, round } = forecast(playbook.position);
  expect([scores.us, scores.vc, result]).toEqual([42, 27, undefined]);
  expect(round).toMatchObject({
    sabotage: [],
    earnings: { arvn: 29, vc: 7, nva: 5 },
    tracks: {
      aid: { before: 14, after: 11 },
      arvnResources: { before: 18, after: 47 },
      vcResources: { before: 10, after: 17 },
      nvaResources: { before: 2, after: 7 },
    },
  });
});

test('it names the winner, and forecasts nothing after the check', () => {
  // The Cities have Population 14, so ARVN is at 51.
  const answer = forecast(table({ cards: EVENT, patronage: 37 }));
  expect(answer).toMatchObject({
    margins: { us: -19, arvn: 1, nva: -18, vc: -35 },
    shortBy: { us: 20, arvn: 0, nva: 19, vc: 36 },
    result: { reason: 'victoryCheck', winners: ['arvn'] },
  });
  expect(answer.round).toBeUndefined();
  expect(words(table({ patronage: 37 }))).toContain(
    'ARVN would win, and the game would end. Ranking: ARVN, NVA, US, VC.',
  );
});

test('partners are as far from a win as their shared margin, and a faction that may not win has no distance', () => {
  const rules = { partners: ['coin', 'insurgent'], earlyVictory: ['arvn', 'nva', 'vc'] };
  const { shortBy, result } = forecast(table({ rules, patronage: 37 }));
  expect([shortBy, result]).toEqual([{ us: null, arvn: 20, nva: 19, vc: 19 }, undefined]);
});

test('the end of the final round is not a result at the check', () => {
  const { final, result } = forecast(table({ cards: { coupsLeft: 1 } }));
  expect([final, result]).toEqual([true, undefined]);
});

test.each([
  ['the card being played', { cards: { played: 127, upcoming: [128] } }, {}, 127, 8],
  ['the next Coup card that is known', { cards: { played: 40, upcoming: [41, 127, 128] } }, {}, 127, 8],
  ['the card that is named', { cards: { played: 40, upcoming: [127] } }, { card: 126 }, 126, 6],
  ['no new leader, if no card is known', { cards: EVENT, leaders: [127] }, {}, null, 8],
  ['a flipped leader who stays flipped', { cards: EVENT, leaders: [127], leaderFlipped: true }, {}, null, 6],
  [
    'Ky if only he is left, whose own round overrides Komer',
    { cards: { ...EVENT, coupsLeft: 1 }, leaders: [125, 126, 128, 129, 130], momentum: unshaded(16) },
    {},
    127,
    8,
  ],
])('it takes %s', (_, fields, options, card, cost) => {
  const answer = forecast(table({ ...fields, spaces: { hue: garrison() } }), options);
  expect([answer.card, answer.assumptions, answer.round.support.us.cost]).toEqual([
    card,
    card ? [] : ['unknownCard'],
    cost,
  ]);
});

test('desertion comes before the check, and only with a Failed Attempt that is known', () => {
  const saigon = { pieces: { arvnTroops: 2, arvnPolice: 4, vcActiveGuerrillas: 3 } };
  const hue = { pieces: { arvnPolice: 3, vcActiveGuerrillas: 2 } };
  const position = table({
    cards: { ...EVENT, coupsLeft: 2 },
    leaders: [125, 127, 128],
    spaces: { hue, saigon },
  });
  expect(forecast(position)).toMatchObject({ scores: { arvn: 24 }, leaving: [] });
  expect(forecast(position, { card: 129 })).toMatchObject({
    scores: { arvn: 22 },
    assumptions: ['deserters'],
    leaving: [
      { from: 'hue', to: 'available', pieces: { arvnPolice: 1 } },
      { from: 'saigon', to: 'available', pieces: { arvnTroops: 1, arvnPolice: 1 } },
    ],
    round: { support: { arvn: { spaces: [{ space: 'saigon', gain: 12 }] } } },
  });
});

test('with scarce markers, VC is taken to sabotage the most Econ', () => {
  const answer = forecast(table({ spaces: { 'can-tho': {}, 'tay-ninh': { terror: 14 } } }));
  expect(answer).toMatchObject({
    assumptions: ['sabotage'],
    round: { sabotage: ['loc-saigon-can-tho'], tracks: { totalEcon: { after: 13 } } },
  });
});

test.each([
  [{ played: 128 }, ['roundIsPlayed']],
  [{ played: null, upcoming: [128] }, ['roundIsPlayed']],
  [{ played: null, upcoming: [40, 128] }, []],
  [{ played: 40, upcoming: [128] }, []],
])('just after a round, with cards %j, it assumes %j', (cards, assumptions) => {
  const answer = forecast(table({ cards: { ...cards, consecutiveCoupRounds: 1 } }));
  expect([answer.assumptions, answer.round.earnings.arvn]).toEqual([assumptions, 30]);
});

test('it lists the pieces that must leave, and keeps the cost of a card apart from earnings', () => {
  const spaces = {
    'central-laos': { pieces: { usTroops: 2, arvnPolice: 1 } },
    ...inEach(['pleiku', 'loc-hue-da-nang'], { pieces: { arvnTroops: 2 } }),
  };
  const position = table({
    spaces,
    casualties: { usTroops: 4 },
    momentum: unshaded(7),
    rules: { noEarnings: ['vc'] },
  });
  expect(words(position).slice(6)).toEqual([
    'No Sabotage. Total Econ stays 15.',
    'Trail 2 → 1.',
    'ARVN earns 30. ARVN Resources 20 → 50.',
    'VC earns nothing under this rule set. VC Resources stays 10.',
    'ADSID (7) first takes 6 from NVA. NVA earns 2. NVA Resources 10 → 6.',
    'Aid 15 → 3.',
    'US could not pacify.',
    'ARVN could not pacify.',
    'VC could not agitate.',
    '2 US Troops from Central Laos to Out of Play [6.4.1].',
    '1 ARVN Police from Central Laos to Available [6.4.1].',
    '2 ARVN Troops from Pleiku-Darlac to a City or COIN Base [6.4.2].',
    '2 ARVN Troops from LoC Hue - Da Nang to a City or COIN Base [6.4.2].',
    '1 US Troop from Casualties to Out of Play [6.5].',
  ]);
});

test.each([
  [40, 'must be a Coup card, 125 to 130, not 40'],
  [131, 'must be a Coup card, 125 to 130, not 131'],
  ['128', 'must be a Coup card, 125 to 130, not "128"'],
  [127, 'Nguyen Cao Ky (127) is already in the leader box'],
])('card %j is refused', (card, message) => {
  expect(issuesOf(() => forecast(scenarios.medium, { card }))).toEqual([
    { path: 'card', message, place: 'card', text: `Card: ${message}.` },
  ]);
});

test('an invalid position is refused', () => {
  expect(issuesOf(() => forecast(table({ trail: 9 })))).toMatchObject([{ path: 'trail' }]);
});

test('any table gets a forecast in plain JSON, and is left as it was', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const before = JSON.stringify(position);
      const answer = forecast(position);
      expect(JSON.parse(JSON.stringify(answer))).toStrictEqual(answer);
      expect(JSON.stringify([describeForecast(answer)])).not.toMatch(/undefined|NaN|null/);
      expect(JSON.stringify(position)).toBe(before);
    }),
    runs(30),
  );
});

test.each([
  // Whichever leader comes, Ky is covered.
  [[127, 129, 130], [], 3, 0],
  // Either card is a Failed Attempt, so Ky stays, and a third of the cubes desert.
  [[127, 125, 126, 128], [], 4, 1],
  [[127, 125], ['unknownCard'], 4, 0],
])(
  'with leaders %j, the cards that are left settle what they agree on',
  (leaders, assumptions, cost, deserting) => {
    const spaces = {
      hue: garrison({ supportOpposition: 'passiveSupport' }),
      saigon: { pieces: { arvnPolice: 3 } },
    };
    const told = forecast(table({ leaders, spaces, cards: { played: null, upcoming: [], coupsLeft: 2 } }));
    expect([told.card, told.assumptions]).toEqual([null, assumptions]);
    expect(told.leaving.filter(({ rule }) => rule === '2.4')).toHaveLength(deserting);
    expect(JSON.stringify(describeForecast(told))).toContain(`for ${cost} Resources`);
  },
);

test('partners have one line at the check, which says whose margin they share', () => {
  const rules = { preset: 'first-edition', partners: ['coin'] };
  const spaces = { saigon: garrison({ supportOpposition: 'activeSupport' }) };
  // US has 12 in Saigon, 39 Troops and 6 Bases. ARVN controls 14, with Patronage 10.
  const { lines } = describeForecast(forecast(table({ rules, spaces, outOfPlay: {} }))).find(
    ({ heading }) => heading === 'Victory check',
  );
  expect(lines[1]).toBe('US 57 (+7) and ARVN 24 (-26), who share ARVN’s margin: 27 points short of a win.');
  expect(lines).toHaveLength(4);
});
