import { describe, expect, test } from 'vitest';
import { describeLimits, gameOf, parsePosition, ruleSetOf } from 'fitl-coup';
import { FIGURES, figuresBy } from '../helpers/figures.js';
import {
  at,
  base,
  borrow,
  cell,
  commit,
  entries,
  garrison,
  inEach,
  issuesOf,
  play,
  PRESET_NAMES,
  refusalOf,
  table,
  TO,
  unshaded,
  us,
  vc,
} from '../helpers/games.js';

const [KY, KOMER, APC] = [127, 16, 96];

const spaces = {
  ...inEach(['hue', 'kontum'], garrison({ supportOpposition: 'activeOpposition' })),
  ...inEach(['pleiku', 'tay-ninh'], cell()),
};
const under = (figures, fields) =>
  table({ rules: { preset: 'base', ...figures }, arvnResources: 40, vcResources: 9, spaces, ...fields });

test.each(PRESET_NAMES)('%s has the printed figures', (preset) => {
  expect(ruleSetOf(preset)).toMatchObject(figuresBy(({ printed }) => printed));
});

describe.each(Object.entries(FIGURES))('%s', (figure, { min, max }) => {
  test.each([min, max])('may be %i, and a save has no figure but that', (value) => {
    expect(gameOf(at(under({ [figure]: value }))).position.rules).toStrictEqual({
      preset: 'base',
      [figure]: value,
    });
  });

  test.each([min - 1, max + 1, 1.5, true])('may not be %s, and the refusal has its range', (value) => {
    expect(issuesOf(() => parsePosition(under({ [figure]: value })))).toMatchObject([
      { path: `rules.${figure}`, message: `must be a whole number from ${min} to ${max}, not ${value}` },
    ]);
  });
});

test.each([
  ['as usual', {}, [], 7],
  ['under Ky', { cards: { played: KY } }, [], 2],
  ['under a flipped Ky', { cards: { played: 129 }, leaders: [KY], leaderFlipped: true }, [], 7],
  ['under Komer', { momentum: unshaded(KOMER) }, [], 1],
  ['under APC', { cards: { played: APC } }, [borrow()], 0],
])('the view and the trace have the cost of Pacification %s', (_, fields, first, cost) => {
  const view = play(under({ pacificationCost: 7, kyCost: 2 }, fields), first, us('hue'));
  expect([view.cost, entries(view, 'pacify')[0].cost]).toEqual([cost, cost]);
});

test('the view has the limits in force', () => {
  const position = under({
    pacifiedSpaces: 5,
    agitationCost: 2,
    agitatedSpaces: 1,
    committedTroops: 25,
    committedBases: 0,
  });
  expect([[], TO.agitateVC, TO.commitment].map((passes) => describeLimits(play(position, passes)))).toEqual([
    ['3 Resources a step', '5 spaces left'],
    ['2 Resources a step', '1 space left'],
    ['25 Troops and 0 Bases left to move'],
  ]);
});

// prettier-ignore
test.each([
  [{ pacifiedSpaces: 1 }, [us('hue'), us('kontum')], 'US and ARVN share 1 space, and have used it: Hue.'],
  [{ agitatedSpaces: 1 }, [TO.agitateVC, vc('pleiku'), vc('tay-ninh')], 'VC may agitate in 1 space, and has used it'],
  [{ agitationCost: 5 }, [TO.agitateVC, vc('pleiku'), vc('pleiku')], 'VC cannot pay 5 Resources as it has 4.'],
  [{ levelsPerSpace: 3 }, [us('hue'), us('hue'), us('hue'), us('hue')], 'Hue has shifted 3 levels'],
  [{ committedTroops: 1 }, [TO.commitment, commit('available', 'saigon', 2)], 'US may move 1 Troop. It has moved 0'],
  [{ committedBases: 1 }, [TO.commitment, base('available', 'saigon'), base('available', 'saigon')], 'US may move 1 Base, and'],
  [{ committedBases: 0 }, [TO.commitment, base('available', 'saigon')], 'US may move no Bases'],
])('a refusal under %j has that figure', (figures, events, words) => {
  expect(refusalOf(under(figures), ...events).message).toContain(words);
});

test('APC shifts one level, whatever the rule set allows', () => {
  const position = under({ levelsPerSpace: 4 }, { cards: { played: APC } });
  expect(refusalOf(position, borrow(), us('hue'), us('hue')).code).toBe('levelLimit');
});
