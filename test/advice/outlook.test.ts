import { describe, expect, test } from 'vitest';
import { coupMachine, houseRules, playbook, resume, stepOf } from 'fitl-coup';
import { AdviceError, compareStandings, describeVerdict, outlook, verdictOf } from 'fitl-coup/advice';
import { at, cell, CITIES, game, garrison, inEach, PASSES, readJson, table, TO } from '../helpers/games.js';
import { actorOf } from './brute-force.js';
import { expectBestLines, playLine, standingsOf } from './lines.js';

// The standings are model-labelled. The first two boards are from rounds played on Curt Sellmer's Tru'ng solo
// program, in the public records at github.com/Anytus/Claude-FitL.
const CASES = readJson('cases/outlooks.json');
const [{ position: recorded }] = CASES;
const FINAL = { cards: { upcoming: [], coupsLeft: 1 } };

const ROWS = CASES.map((row) => [row.about, row]);

test.each(ROWS)(
  '%s has its eight standings, and each best line reaches its own',
  (_, { position, expect: standings }) => {
    const solved = outlook(at(position));
    expect(standingsOf(solved)).toEqual(standings);
    expectBestLines(at(position), solved);
  },
);

// These boards are too large for brute force to check `next`.
test.each(ROWS.slice(0, 6))(
  '%s loses nobody a guarantee, if every faction plays `next`',
  (_, { position, expect: standings }) => {
    let snapshot = at(position);
    let solved = outlook(snapshot);
    while (stepOf(snapshot) !== 'redeployNVA') {
      const [actor, before] = [actorOf(snapshot), solved];
      snapshot = playLine(snapshot, solved.next);
      solved = outlook(snapshot);
      expect(solved.factions[actor].guaranteed).toEqual(before.factions[actor].guaranteed);
      for (const [faction, { guaranteed }] of Object.entries(solved.factions))
        expect(compareStandings(guaranteed, standings[faction].guaranteed)).toBeGreaterThanOrEqual(0);
    }
    expect(stepOf(playLine(snapshot, solved.next))).toBe('gameOver');
  },
);

// NVA, at -18, is the nearest rival in both.
test.each([
  // 26 Available + 11 at Support + 10 from the best four spaces is 47, a margin of -3.
  [
    'us',
    ['hue', 'da-nang', 'kontum', 'saigon', 'can-tho'],
    garrison({ supportOpposition: 'passiveSupport' }),
    15,
  ],
  // Two levels in four spaces of Population 2 are 16, a margin of -19.
  ['vc', ['quang-tri', 'quang-tin', 'binh-dinh', 'tay-ninh', 'kien-phong'], cell(), -1],
])('even with help, %s gains from only four of five spaces', (faction, ids, space, lead) => {
  const { factions } = outlook(at(table({ ...FINAL, spaces: inEach(ids, space) })));
  expect(factions[faction].best.lead).toBe(lead);
});

test('the example file is the recorded final round', () => {
  expect(readJson('../examples/final-round.json')).toEqual(game(recorded));
});

test('an outlook is plain JSON, and leaves the snapshot alone', () => {
  const snapshot = at(recorded);
  const before = JSON.stringify(snapshot);
  const solved = outlook(snapshot);
  expect(JSON.parse(JSON.stringify(solved))).toStrictEqual(solved);
  expect(JSON.stringify(snapshot)).toBe(before);
});

test('each verdict is put in words', () => {
  const prospects = Object.entries(outlook(at(recorded)).factions);
  expect(prospects.map(([faction, own]) => [verdictOf(own), describeVerdict(faction, own)])).toEqual([
    ['forced', 'US has a forced win by 3. At best: a win by 9.'],
    ['outOfReach', 'ARVN cannot win. At best: a loss by 2. At worst, if it plays well: a loss by 6.'],
    ['possible', 'NVA can win only with help. At best: a win by 1. At worst, if it plays well: a loss by 8.'],
    [
      'possible',
      'VC can win only with help. At best: a win on a tie. At worst, if it plays well: a loss by 7.',
    ],
  ]);
});

test.each([
  ['in an earlier round', () => at(playbook.position)],
  ['on an Event card', () => at(table({ cards: { played: 40, upcoming: [], coupsLeft: 1 } }))],
  [
    'in a phase borrowed before the final Coup',
    () => at(table({ cards: { played: 96, coupsLeft: 1 } }), { type: 'borrowPhase' }),
  ],
  [
    'at desertion',
    () =>
      at(
        table({
          cards: { played: 129, coupsLeft: 1 },
          spaces: { hue: { pieces: { arvnTroops: 2, arvnPolice: 1 } } },
        }),
      ),
  ],
  ['once the game is over', () => at(table(FINAL), PASSES.slice(0, 6))],
])('there is no outlook %s', (_, reach) => {
  expect(outlook(reach())).toBeUndefined();
});

describe('the bound on work', () => {
  test('can be set', () => {
    expect(() => outlook(at(recorded), { maxWork: 1000 })).toThrow(
      expect.objectContaining({
        name: 'AdviceError',
        code: 'tooLarge',
        message: expect.stringContaining('1,000'),
      }),
    );
  });

  test('stops the search where every City is open to the pieces of both sides', () => {
    const contested = { pieces: { arvnTroops: 3, arvnPolice: 3, nvaBases: 1, nvaTroops: 4 } };
    const crowded = at(table({ ...FINAL, spaces: inEach(CITIES, contested) }));
    expect(() => outlook(crowded, { maxWork: 10_000_000 })).toThrow(AdviceError);
  });
});

describe('under a house rule', () => {
  const position = table({ ...FINAL, spaces: { hue: garrison() } });
  const under = (implementations, events = []) =>
    resume(game(position, events), { machine: coupMachine.provide(implementations) }).snapshot;

  test.each([
    ['hasPolice', { guards: houseRules({ hasPolice: { holds: () => true } }) }],
    ['toNVABase', { guards: { toNVABase: () => true } }],
    ['endGame', { actions: { endGame: () => undefined } }],
    ['freezeControl', { actions: { freezeControl: () => undefined } }],
  ])('that replaces %s, which is still to come, it says that it cannot answer', (name, implementations) => {
    expect(() => outlook(under(implementations))).toThrow(
      expect.objectContaining({ code: 'houseRule', message: expect.stringContaining(name) }),
    );
  });

  test.each([
    ['is past', { guards: { hasPolice: () => true } }, TO.agitateVC],
    ['the final round never reaches', { guards: { withinTenTroops: () => true } }, []],
  ])('that %s, it answers', (_, implementations, events) => {
    expect(outlook(under(implementations, events))).toEqual(outlook(at(position, events)));
  });
});

test('in the example, US can force a win by 3, and VC can at best tie', () => {
  const { us, vc } = outlook(at(readJson('../examples/final-round.json').position)).factions;
  expect([verdictOf(us), us.guaranteed, verdictOf(vc), vc.best.lead]).toEqual([
    'forced',
    { lead: 3, wins: true },
    'possible',
    0,
  ]);
});
