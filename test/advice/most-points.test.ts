import { expect, test } from 'vitest';
import { coupMachine, legalEvents, LEVELS, playbook, PRESETS, resume, stepOf } from 'fitl-coup';
import { describeLine, describeMostPoints, mostPoints } from 'fitl-coup/advice';
import {
  at,
  cell,
  CITIES,
  commit,
  game,
  garrison,
  inEach,
  pass,
  table,
  TO,
  unshaded,
  us,
  vc,
  withdraw,
} from '../helpers/games.js';
import { dice } from './boards.js';
import { mostByBruteForce, take } from './brute-force.js';
import { playLine } from './lines.js';

const APC = [{ played: 96 }, { type: 'borrowPhase' }];
const HONOLULU = [{ played: 64 }, { type: 'borrowPhase', faction: 'us' }];
const borrowing = ([cards, event], fields) => at(table({ cards, ...fields }), event);

/** VC has half of these Troops to spend, rounded down. */
const withdrawing = (count, spaces = {}) =>
  at(
    table({
      rules: 'second-edition',
      spaces: { ...spaces, 'loc-hue-da-nang': { pieces: { usTroops: count } } },
    }),
    TO.commitment,
    commit('loc-hue-da-nang', 'available', count),
    pass('us'),
  );

const terrorised = { spaces: { hue: garrison({ terror: 1 }) } };
const onlyHueGivesTwo = inEach(
  ['quang-tri', 'quang-tin', 'binh-dinh', 'tay-ninh', 'kien-phong', 'kien-hoa', 'kien-giang'],
  { supportOpposition: 'passiveSupport' },
);
const opposed = { supportOpposition: 'activeOpposition' };

test.each([
  ['shifts past Terror under the base rules', () => at(table(terrorised)), 4, 6, [us('hue'), us('hue')]],
  [
    'pays for Terror first under the printed rules',
    () => at(table({ rules: 'first-edition', ...terrorised })),
    4,
    9,
    [us('hue', 'removeTerror'), us('hue'), us('hue')],
  ],
  ['goes on from mid-step', () => at(table(terrorised), us('hue')), 2, 3, [us('hue')]],
  ['buys no shift that scores nothing', () => at(table({ spaces: { hue: garrison(opposed) } })), 0, 0, []],
  [
    // 0 + Aid 5 + Econ 15 leaves 5 above the floor, which is one step.
    'keeps to the floor of Total Econ',
    () => at(table({ arvnResources: 0, aid: 5, spaces: { hue: garrison(), saigon: garrison() } })),
    6,
    3,
    [us('saigon')],
  ],
  [
    'leaves a space that lacks the Guerrillas for Cadres',
    () =>
      at(
        table({
          capabilities: unshaded(116),
          spaces: { 'tay-ninh': cell(), pleiku: { pieces: { vcActiveGuerrillas: 2 } } },
        }),
        TO.agitateVC,
      ),
    2,
    2,
    [vc('pleiku'), vc('pleiku')],
  ],
  [
    'takes one free level a space under APC, and no needless step',
    () => borrowing(APC, { arvnResources: 0, ...terrorised }),
    2,
    0,
    [us('hue')],
  ],
  [
    'spends what is above Total Econ under Honolulu Conference',
    () => borrowing(HONOLULU, terrorised),
    2,
    3,
    [us('hue')],
  ],
  [
    'spends Population in Withdrawal, in the fewest shifts',
    () => withdrawing(5, onlyHueGivesTwo),
    2,
    2,
    [withdraw('hue')],
  ],
])('it %s', (_, reach, gain, cost, events) => {
  expect(mostPoints(reach())).toStrictEqual({ gain, cost, events, effects: expect.any(Object) });
});

test('it takes the best four of five spaces', () => {
  const five = inEach(
    ['hue', 'da-nang', 'kontum', 'saigon', 'can-tho'],
    garrison({ supportOpposition: 'passiveSupport' }),
  );
  expect(mostPoints(at(table({ spaces: five })))).toMatchObject({ gain: 6 + 2 + 1 + 1, cost: 12 });
});

test.each(['pacifyARVN', 'redeployARVNTroops', 'commitment'])('there is no answer at %s', (step) => {
  expect(mostPoints(at(table(), TO[step]))).toBeUndefined();
});

test('a house rule in the step leaves no answer, and one elsewhere does not matter', () => {
  const under = (guards) =>
    resume(game(playbook.position), { machine: coupMachine.provide({ guards }) }).snapshot;
  expect(() => mostPoints(under({ withinTwoLevels: () => true }))).toThrow(
    expect.objectContaining({ code: 'houseRule' }),
  );
  expect(mostPoints(under({ hasVCPiece: () => true }))).toEqual(mostPoints(at(playbook.position)));
});

test('it is put in words', () => {
  const say = (faction, snapshot) => [
    describeMostPoints(faction, mostPoints(snapshot)),
    ...describeLine(mostPoints(snapshot).events),
  ];
  expect([
    say('us', at(table())),
    say('us', borrowing(APC, terrorised)),
    say('vc', withdrawing(4, onlyHueGivesTwo)),
  ]).toEqual([
    ['US can add no points in this step.'],
    [
      'US can add 2 points in this step, at no cost under APC (96). Scores: US +2, ARVN 0, NVA 0, VC 0.',
      'US pacifies Hue: shift toward Support.',
    ],
    [
      'VC can add 2 points in this step, for 2 Population. Scores: US 0, ARVN 0, NVA 0, VC +2.',
      'Withdrawal: VC shifts Hue toward Opposition.',
    ],
  ]);
});

test('it agrees with brute force in borrowed phases and in Withdrawal, mid-step included', () => {
  const steps = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const { int, one, draw } = dice(seed);
    const marked = () => garrison({ supportOpposition: one(LEVELS), terror: one([0, 0, 1]) });
    const spaces = Object.fromEntries(draw(CITIES, 5).map((id) => [id, marked()]));
    const fields = { rules: one(Object.keys(PRESETS)), arvnResources: int(14, 27), spaces };
    let snapshot = seed % 3 ? borrowing(one([APC, HONOLULU]), fields) : withdrawing(int(2, 5), spaces);
    const moves = legalEvents(snapshot).filter(({ type }) => type !== 'coupPass');
    if (seed % 2 && moves.length) snapshot = take(snapshot, one(moves));

    const { events, gain, cost } = mostPoints(snapshot);
    const { most, outcomeOf } = mostByBruteForce(snapshot);
    expect([{ gain, cost }, outcomeOf(playLine(snapshot, events))], `seed ${seed}`).toEqual([most, most]);
    steps.add(stepOf(snapshot));
  }
  expect(steps).toEqual(new Set(['pacifyUS', 'withdrawal']));
});
