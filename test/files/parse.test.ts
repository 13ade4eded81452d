import { describe, expect, test } from 'vitest';
import { parseGame, parsePosition, playbook, replay } from 'fitl-coup';
import { issuesOf, PRESET_NAMES, table } from '../helpers/games.js';

const inSpace = (id, space) => table({ spaces: { [id]: space } });

describe('an invalid position', () => {
  // prettier-ignore
  test.each([
    ['', 'must be an object, not a list', []],
    ['', 'must be an object, not null', null],
    ['', 'must be an object, not nothing', undefined],
    ['', 'use parseGame', playbook],
    ['spaces', 'must be an object, not a Map', { ...table(), spaces: new Map() }],
    ['rules', 'not a Date', table({ rules: new Date(0) })],
    ['colour', 'is not a field', table({ colour: 1 })],
    ['constructor', 'is not a field', table({ constructor: 1 })],
    ['spaces.__proto__', 'is not a space', table({ spaces: JSON.parse('{"__proto__":{"hue":null}}') })],
    ['spaces.hue.pieces.tanks', 'is not a piece', inSpace('hue', { pieces: { tanks: 1 } })],
    ['spaces.hue.pieces', 'must be an object, not a list', inSpace('hue', { pieces: [] })],
    ['spaces.hue.supportOpposition', 'neutral, passiveSupport or activeSupport, not "loyal"', inSpace('hue', { supportOpposition: 'loyal' })],
    ['rules', 'must be base, first-edition or second-edition, not "third"', table({ rules: 'third' })],
    ['rules.preset', 'must be base, first-edition or second-edition', table({ rules: { preset: 'third' } })],
    ['rules.fog', 'the options are preset, coupPlan, negativeAid', table({ rules: { fog: true } })],
    ['rules.partners.0', 'must be coin or insurgent', table({ rules: { partners: ['us'] } })],
    ['rules.coupPlan.maxConsecutiveRounds', '1 or more, not 0', table({ rules: { coupPlan: { maxConsecutiveRounds: 0 } } })],
    ['aid', 'a whole number up to 75, not 76', table({ aid: 76 })],
    ['aid', 'below 0 only with the negativeAid option', table({ rules: 'first-edition', aid: -1 })],
    ['trail', 'from 0 to 4, not 5', table({ trail: 5 })],
    ['totalEcon', 'from 0 to 15, not 1.5', table({ totalEcon: 1.5 })],
    ['patronage', 'from 0 to 75, not "5"', table({ patronage: '5' })],
    ['vcResources', 'from 0 to 75, not nothing', table({ vcResources: undefined })],
    ['leaders.0', 'from 125 to 130, not 7', table({ leaders: [7] })],
    ['momentum.0.side', 'is required', table({ momentum: [{ card: 7 }] })],
    ['spaces', '41 US Troops', inSpace('hue', { pieces: { usTroops: 26 } })],
    ['spaces', '7 ARVN Rangers', inSpace('pleiku', { pieces: { arvnActiveRangers: 3 } })],
    ['spaces', '16 Terror and Sabotage markers', table({ spaces: { hue: { terror: 15 }, 'loc-hue-da-nang': { sabotage: true } } })],
    ['spaces.hue.pieces', 'Hue has 3 Bases', inSpace('hue', { pieces: { usBases: 1, nvaTunneledBases: 1, vcBases: 1 } })],
    ['spaces.loc-hue-da-nang.pieces', 'cannot hold a Base', inSpace('loc-hue-da-nang', { pieces: { vcBases: 1 } })],
    ['spaces.north-vietnam.pieces', 'cannot be in North Vietnam', inSpace('north-vietnam', { pieces: { arvnPolice: 1 } })],
    ['spaces.phuoc-long.supportOpposition', 'no Population', inSpace('phuoc-long', { supportOpposition: 'passiveSupport' })],
    ['spaces.loc-hue-da-nang.terror', 'Sabotage, not Terror', inSpace('loc-hue-da-nang', { terror: 1 })],
    ['spaces.hue.sabotage', 'Terror, not Sabotage', inSpace('hue', { sabotage: true })],
    ['casualties.arvnTroops', 'is not a US piece', table({ casualties: { arvnTroops: 1 } })],
    ['outOfPlay.vcBases', 'is not a US or ARVN piece', table({ outOfPlay: { vcBases: 1 } })],
    ['cards.upcoming.1', 'card 40 is also at cards.upcoming.0', table({ cards: { upcoming: [40, 40] } })],
    ['leaders.0', 'card 125 is also at cards.upcoming.0', table({ cards: { upcoming: [125] }, leaders: [125] })],
    ['cards.coupsLeft', 'hold 2 Coup cards', table({ cards: { upcoming: [125], coupsLeft: 1 } })],
    ['cards.coupsLeft', 'only 6 Coup cards', table({ cards: { coupsLeft: 6 }, leaders: [125] })],
    ['cards.played', 'a view, not a save: load the game file', table({ leaders: [128], cards: { coupsLeft: 6 } })],
  ])('%s: %s', (path, words, data) => {
    expect(issuesOf(() => parsePosition(data))).toMatchObject([{ path, message: expect.stringContaining(words) }]);
  });

  test('every fault is listed, of form and of fit alike', () => {
    const data = table({
      one: 1,
      two: 2,
      trail: -1,
      cards: { upcoming: ['x', 128] },
      spaces: { hue: { terror: 'x', pieces: { vcBases: 3 } } },
    });
    expect(
      issuesOf(() => parseGame({ format: 1, position: data, events: 7 }))
        .map(({ path }) => path)
        .sort(),
    ).toEqual([
      'events',
      'position.cards.upcoming.0',
      'position.cards.upcoming.1',
      'position.one',
      'position.spaces.hue.pieces',
      'position.spaces.hue.terror',
      'position.trail',
      'position.two',
    ]);
  });
});

test('a position is written with every top-level field, and nothing empty in its spaces', () => {
  const tracks = {
    aid: -4,
    patronage: 0,
    totalEcon: 0,
    trail: 0,
    arvnResources: 0,
    nvaResources: 0,
    vcResources: 0,
  };
  const spaces = {
    hue: { supportOpposition: 'neutral', terror: 0, sabotage: false, pieces: { usTroops: 0 } },
  };
  expect(
    parsePosition({ rules: 'base', cards: { coupsLeft: 1 }, ...tracks, casualties: { usBases: 0 }, spaces }),
  ).toStrictEqual({
    rules: 'base',
    cards: { played: null, upcoming: [], coupsLeft: 1, consecutiveCoupRounds: 0 },
    ...{ leaders: [], leaderFlipped: false, momentum: [], capabilities: [], ineligible: [] },
    ...{ ...tracks, casualties: {}, outOfPlay: {}, spaces: {} },
  });
});

test.each(PRESET_NAMES)('%s takes any one option on its own', (preset) => {
  const options = {
    coupPlan: { maxConsecutiveRounds: 2 },
    negativeAid: true,
    terrorBlocksShift: false,
    skippedCoupActs: true,
    sharedSpaceCountsTwice: false,
    rotation: true,
    earlyVictory: ['vc'],
    partners: ['coin'],
  };
  for (const [name, value] of Object.entries(options)) {
    expect(replay(table({ rules: { preset, [name]: value } })).position.rules).toEqual({
      preset,
      [name]: value,
    });
  }
});

test("events may stand beside a position's fields", () => {
  expect(parseGame({ ...playbook.position, events: playbook.events })).toEqual(playbook);
  expect(parseGame({ ...playbook.position, format: 1 })).toEqual({ ...playbook, events: [] });
});

test('a bare position is a game with no events', () => {
  expect(parseGame(playbook.position)).toEqual({ ...playbook, events: [] });
});

test.each([
  [{ ...playbook, format: 4, novelty: true }, 'format', 'upgrade fitl-coup'],
  [{ ...playbook, format: 0 }, 'format', 'must be 1, 2 or 3, not 0'],
  [{ position: playbook.position }, 'format', 'is required'],
  [{ format: 1, events: [] }, 'position', 'is required'],
])('a game with a bad envelope is refused: %#', (data, path, words) => {
  expect(issuesOf(() => parseGame(data))).toMatchObject([{ path, message: expect.stringContaining(words) }]);
});

test.each([
  [
    inSpace('hue', { pieces: { usTroops: 'x' } }),
    'Hue, US Troops',
    'Hue, US Troops: must be a whole number of 0 or more, not "x".',
  ],
  [inSpace('hue', { pieces: { vcBases: 3 } }), 'Hue', 'Hue has 3 Bases, and a space holds 2.'],
  [
    inSpace('hue', { pieces: { usTroops: 26 } }),
    '',
    'The map and the boxes hold 41 US Troops, and the game has 40.',
  ],
  [
    table({ rules: 'first-edition', aid: -1 }),
    'Aid',
    'Aid is -1, and goes below 0 only with the “Aid can go below 0” option.',
  ],
])("an issue has its place and a sentence in the game's words: %#", (position, place, text) => {
  expect(issuesOf(() => parseGame({ format: 1, position }))).toMatchObject([{ place, text }]);
});
