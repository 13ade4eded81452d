import { getShortestPaths } from '@xstate/graph';
import { describe, expect, test } from 'vitest';
import {
  candidateEvents,
  checkGuards,
  choicesOf,
  coupMachine,
  gameOf,
  legalEvents,
  playbook,
  stepOf,
  viewOf,
} from 'fitl-coup';
import { allWays, createCoverage, nameOf, testPaths, traversalOptions } from 'fitl-coup/testing';
import { changed } from '../helpers/changed.js';
import { HIGHEST, LOWEST } from '../helpers/figures.js';
import { edit, END_CARD, game, issuesOf, PRESET_NAMES, reveal, table, update, us } from '../helpers/games.js';
import { oracleDriver } from '../helpers/referee.js';
import { REFUSALS } from '../helpers/refusals.js';
import { betweenCardsIn, cardWaysIn, drawnBetweenCards, drawnThroughACard, wayOf } from './drawn.js';
import { ALL_ACCOUNTED, REASONS, reasonsUnder, unaccounted } from './reasons.js';

const once =
  (make, made = new Map()) =>
  (key) =>
    made.get(key) ?? made.set(key, make(key)).get(key);

const pathsUnder = once((rules) => allWays({ rules }));
const waysUnder = once((rules) => pathsUnder(rules).map(wayOf));
const cardWaysUnder = (rules) => waysUnder(rules).flatMap(cardWaysIn);
const drawn = drawnThroughACard(coupMachine);
const isCoup = (way) => way[0] === 'drawCard.always.coupCard';

/** From 0 to 6 Coup cards in a row, and then an Event card, no known card, or the end of the game. */
const DECKS = [0, 1, 2, 3, 4, 5, 6].flatMap((length) => {
  const coups = [125, 126, 127, 128, 129, 130].slice(0, length);
  return [
    { upcoming: [...coups, 2], coupsLeft: 6 },
    { upcoming: coups, coupsLeft: 6 },
    { upcoming: coups, coupsLeft: length || 1 },
  ];
});

/** Each thing that the host can do to a waiting card, played on to the next that waits. */
const boundaryPathsUnder = once((rules) => {
  const waiting = [
    ...DECKS.map((deck) => ({ ...deck, played: 1 })),
    ...[1, 6].map((coupsLeft) => ({ played: null, upcoming: [], coupsLeft })),
  ];
  return waiting.flatMap((cards) => {
    const edits = cards.upcoming.length
      ? []
      : DECKS.map((deck) => edit({ aid: 2, cards: { ...deck, played: null } }));
    const movesOf = (snapshot) => gameOf(snapshot).events;
    const leaves = ({ type }) => type === 'endCard' || type === 'editTable' || cards.played === null;
    const hasArrived = (snapshot) =>
      snapshot.status === 'done' || (snapshot.hasTag('host') && movesOf(snapshot).some(leaves));
    function events(snapshot) {
      if (!snapshot.hasTag('host')) return choicesOf(snapshot).moves;
      const first = movesOf(snapshot).length ? [] : [reveal(2), reveal(125), update({ aid: 1 }), ...edits];
      return [END_CARD, ...first].filter((event) => snapshot.can(event));
    }
    const options = {
      ...traversalOptions({ position: table({ rules, cards }) }),
      serializeState: (snapshot) => JSON.stringify(movesOf(snapshot)),
      events,
      stopWhen: hasArrived,
      toState: hasArrived,
    };
    return getShortestPaths(coupMachine, options).map(({ state }) => gameOf(state));
  });
});

const coverage = createCoverage();
const playAll = once((rules) =>
  testPaths([...pathsUnder(rules), ...boundaryPathsUnder(rules)], oracleDriver(), coverage),
);

const LIMITS = [
  'withinPacifiedSpaces',
  'withinAgitatedSpaces',
  'withinTwoLevels',
  'keepsSpendingFloor',
  'arvnCanPay',
  'vcCanPay',
  'withinTenTroops',
  'withinTwoBases',
  'hasRoomForBase',
];

// The counts of ways through a Coup card are from a sweep of 6,048 tables by a separate program.
describe.each([
  ['first-edition', 426],
  ['second-edition', 762],
  ['base', 424],
])('under %s', (rules, count) => {
  test('every way is played in step with the oracle', async () => {
    const [paths, boundary] = [pathsUnder(rules), boundaryPathsUnder(rules)];
    await playAll(rules);
    const coups = cardWaysUnder(rules).filter(isCoup).length;
    const between = new Set(boundary.map((path) => String(betweenCardsIn(wayOf(path))))).size;
    console.log(
      `${rules}: walked ${coups} ways through a Coup card, ${paths.length - coups} through an Event card, and ${between} between cards`,
    );
    expect(coups).toBe(count);
  });

  test('every way that the chart draws through a card is walked or ruled out', () => {
    expect(unaccounted(drawn, cardWaysUnder(rules), reasonsUnder(rules))).toEqual(ALL_ACCOUNTED);
  });

  test('so is every way from one waiting card to the next', () => {
    const ways = [...boundaryPathsUnder(rules).map(wayOf), ...waysUnder(rules).filter((way) => !isCoup(way))];
    expect(
      unaccounted(drawnBetweenCards(coupMachine), ways.map(betweenCardsIn), reasonsUnder(rules)),
    ).toEqual(ALL_ACCOUNTED);
  });

  test('each path is one card, with a move at every step that it passes', () => {
    const MOVE_AT = {
      pacifyUS: 'coupPacifyUS',
      pacifyARVN: 'coupPacifyARVN',
      agitateVC: 'coupAgitateVC',
      redeployARVNTroops: 'coupRedeployARVNTroops',
      redeployARVNPolice: 'coupRedeployARVNPolice',
      redeployNVA: 'coupRedeployNVATroops',
      commitment: 'coupCommitBase',
      withdrawal: 'coupWithdrawalShift',
    };
    for (const [index, { position, events }] of pathsUnder(rules).entries()) {
      const way = waysUnder(rules)[index];
      const makes = (type, from) =>
        events.some((event) => event.type === type && (!from || event.from === from));
      expect(position).toMatchObject({ rules, cards: { played: expect.any(Number), upcoming: [] } });
      expect(
        [
          events.every(({ step }) => !step || makes(MOVE_AT[step])),
          way.includes('desertion.always') === makes('coupDesert'),
          way.includes('sabotage.always') === makes('coupSabotage'),
          way.includes('rotation.always') === makes('coupCommitTroops', 'casualties'),
          way.includes('commitment.coupPass') === makes('coupCommitTroops'),
        ],
        String(way),
      ).not.toContain(false);
    }
  });

  test('each limit is somewhere all that stops a move', async () => {
    const bound = new Set();
    function check(_, snapshot) {
      if (stepOf(snapshot) === 'sabotage' && viewOf(snapshot).markersLeft < legalEvents(snapshot).length)
        bound.add('markers');
      const picked = stepOf(snapshot) === 'commitment' ? { from: 'available' } : {};
      if (!/pacify|agitate|commitment/.test(stepOf(snapshot))) return;
      for (const event of candidateEvents(snapshot, picked).filter(
        ({ count = 1, to = '' }) => count === 1 && !to.startsWith('loc'),
      )) {
        const failed = checkGuards(snapshot, event).filter(({ holds }) => !holds);
        if (failed.length === 1) bound.add(failed[0].guard);
      }
    }
    const missing = () => [...LIMITS, 'markers'].filter((limit) => !bound.has(limit));
    for (const path of pathsUnder(rules))
      if (missing().length) await testPaths([path], { start() {}, send() {}, check });
    expect(missing()).toEqual([]);
  });
});

test('the chart draws 38,414 ways through a Coup card, and tables take 932', () => {
  expect(drawn.filter(isCoup)).toHaveLength(38_414);
  expect(new Set(PRESET_NAMES.flatMap(cardWaysUnder).filter(isCoup).map(String)).size).toBe(932);
});

test('it draws 40 through an Event card, and tables take 14', () => {
  // No borrowing, To Quoc, 3 × 2 for Great Society, and 4 costs × 2 × 2 × 2 for who pacifies and agitates.
  expect(drawn.filter((way) => !isCoup(way))).toHaveLength(1 + 1 + 6 + 32);
  // Of Great Society's, Withdrawal needs Rotation. Pacification is APC's, or by one of 2 factions under 3 leaders.
  expect(
    new Set(
      PRESET_NAMES.flatMap(cardWaysUnder)
        .filter((way) => !isCoup(way))
        .map(String),
    ).size,
  ).toBe(1 + 1 + 5 + 7);
});

test('with the refusals, they enter every state, take every transition, and see every guard hold and fail', async () => {
  for (const rules of PRESET_NAMES) await playAll(rules);
  expect(coverage.report().guards.missed).toContain('boardStaysValid: false');
  for (const { position, before, event } of REFUSALS.filter(({ code }) => code !== 'gameOver')) {
    const actor = coverage.start(position);
    [...before, event].forEach((sent) => actor.send(sent));
  }
  expect(coverage.report().text).toMatch(
    /^states: (\d+) of \1\ntransitions: (\d+) of \2\nguard outcomes: (\d+) of \3$/,
  );
});

describe('the account fails', () => {
  const rules = 'first-edition';

  test('on a branch that is added to the chart', () => {
    const row = { meta: { name: 'full Trail' }, guard: 'trailIsAtFour', target: 'victoryEndsGame' };
    const grown = drawnThroughACard(
      changed(['coupVictory', 'checkVictory'], (state) => ({ ...state, always: [row, ...state.always] })),
    );
    const { missed } = unaccounted(grown, cardWaysUnder(rules), reasonsUnder(rules));
    expect(missed).toEqual(Array(2).fill(expect.stringContaining('checkVictory.always.fullTrail')));
  });

  test('on a way that is not walked', () => {
    const [lost, ...rest] = cardWaysUnder(rules);
    expect(unaccounted(drawn, rest, reasonsUnder(rules)).missed).toEqual([String(lost)]);
  });

  test('on a reason that is false', () => {
    const reasons = { ...REASONS, 'Ky is never flipped': (way) => way.flippedKy };
    expect(unaccounted(drawn, cardWaysUnder(rules), reasonsUnder(rules, reasons)).impossible).not.toEqual([]);
  });
});

describe('nameOf', () => {
  test('gives each way a name of its own, from a path that has been through JSON too', () => {
    const names = JSON.parse(JSON.stringify(pathsUnder('second-edition'))).map(nameOf);
    expect(new Set(names).size).toBe(names.length);
    expect(names).toContain('Failed Attempt, markers short, flipped Ky, final round');
  });

  test('names any game, and refuses one that cannot be played', () => {
    expect(nameOf(playbook)).toBe('new leader, Event card');
    expect(issuesOf(() => nameOf(game(playbook.position, us('hue'))))).toMatchObject([
      { path: 'events.0', message: expect.stringContaining('Terror') },
    ]);
  });
});

describe('allWays', () => {
  test('gives the first edition by default, in the same order each time', { tags: 'long' }, () => {
    expect(allWays()).toEqual(allWays({ rules: 'first-edition' }));
  });

  test.each([
    { preset: 'base', rotation: true, earlyVictory: ['nva'], coupPlan: { maxConsecutiveRounds: 3 } },
    { earlyVictory: ['us'], partners: ['coin', 'insurgent'], noEarnings: ['arvn', 'nva', 'vc'] },
    { skippedCoupActs: false, earlyVictory: ['vc'], nonPlayers: ['vc'] },
    { earlyVictory: [] },
    { preset: 'second-edition', ...LOWEST },
    { preset: 'second-edition', ...HIGHEST, committedTroops: 1, committedBases: 1, earlyVictory: ['nva'] },
  ])('misses no way under %j', { tags: 'long' }, async (rules) => {
    expect(unaccounted(drawn, cardWaysUnder(rules), reasonsUnder(rules))).toEqual(ALL_ACCOUNTED);
    await testPaths(pathsUnder(rules), oracleDriver());
  });

  test.each([
    [{ rules: 'third-edition' }, 'rules'],
    [{ rule: 'base' }, 'rule'],
    ['base', ''],
  ])('refuses %j', (options, path) => expect(issuesOf(() => allWays(options))).toMatchObject([{ path }]));
});
