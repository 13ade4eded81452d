import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coupMachine, legalEvents, playbook, positionOf, resume, stepOf, viewOf } from 'fitl-coup';
import {
  adviceAt,
  describeForecast,
  describeGist,
  describeMostPoints,
  forecast,
  mostPoints,
  outlook,
  OWN_AIMS,
  suggest,
} from 'fitl-coup/advice';
import { readGame } from 'fitl-coup/files';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, pick } from '../helpers/dice.js';
import {
  arvn,
  at,
  borrow,
  cell,
  commit,
  desert,
  game,
  garrison,
  inEach,
  pass,
  passAt,
  police,
  readJson,
  readText,
  sabotage,
  shaded,
  table,
  TO,
  troops,
  us,
} from '../helpers/games.js';
import { playLine } from './lines.js';

const saved = (name) => readGame(readText(`fixtures/tables/${name}`)).game.position;
const finalRound = readJson('../examples/final-round.json').position;
const lineAt = (...moment) => suggest(at(...moment)).events;

test(
  'random games, with their borrowed phases, play to the end on suggest alone',
  { tags: 'long', timeout: 600_000 },
  () => {
    const seen = new Set();
    fc.assert(
      fc.property(positions, dice, (position, stream) => {
        let { snapshot } = resume(position);
        for (let turns = 0; snapshot.status === 'active'; turns++) {
          expect(turns).toBeLessThan(2000);
          const { step, borrowedBy } = viewOf(snapshot);
          // The bound is low so that both ways of playing the final round are seen.
          const line = suggest(snapshot, { maxWork: 200_000 });
          expect(line === undefined).toBe(snapshot.hasTag('host'));
          const events = line?.events ?? [pick(legalEvents(snapshot), stream)];
          const last = playLine(snapshot, events.slice(0, -1));
          expect(stepOf(last)).toBe(step);
          snapshot = playLine(last, events.slice(-1));
          if (line && step !== 'desertion') expect(stepOf(snapshot)).not.toBe(step);
          if (line) seen.add(borrowedBy ?? step);
        }
        expect(suggest(snapshot)).toBeUndefined();
      }),
      runs(80),
    );
    expect(
      [64, 73, 96, 'desertion', 'sabotage', 'rotation', 'commitment'].filter((one) => !seen.has(one)),
    ).toEqual([]);
  },
);

describe('the steps with no search', () => {
  const cubes = (arvnTroops, arvnPolice) => ({ pieces: { arvnTroops, arvnPolice } });

  test.each([
    ['Failed Attempt', 129, []],
    ['To Quoc', 84, [borrow()]],
  ])('on %s Troops desert first, but never the last', (_, played, events) => {
    const position = table({
      cards: { played },
      spaces: { hue: cubes(1, 2), kontum: cubes(2, 4), saigon: cubes(4, 2) },
    });
    expect(suggest(at(position, events))).toEqual({
      events: [desert('saigon', 2, 0), desert('kontum', 1, 1), desert('hue', 0, 1)],
      text: 'ARVN picks 3 ARVN Troops and 2 ARVN Police to desert. Scores: US 0, ARVN 0, NVA 0, VC 0.',
    });
  });

  test('a line stops with its own card, when the next is a Failed Attempt too', () => {
    const position = table({
      rules: 'first-edition',
      cards: { played: 129, upcoming: [130], consecutiveCoupRounds: 1 },
      spaces: { hue: cubes(3, 3) },
    });
    expect(lineAt(position)).toEqual([desert('hue', 2, 0)]);
    expect(lineAt(position, desert('hue', 2, 0))).toEqual([desert('hue', 0, 1)]);
  });

  test('the last marker goes on the LoC with the most Econ', () => {
    const due = inEach(['loc-hue-da-nang', 'loc-saigon-can-tho', 'loc-can-tho-bac-lieu'], cell());
    expect(lineAt(table({ spaces: { ...due, 'quang-nam': { terror: 14 } } }))).toEqual([
      sabotage('loc-saigon-can-tho'),
    ]);
  });

  test('Rotation sends a Troop to each space that US could then pacify, and the rest to Saigon', () => {
    const spaces = {
      kontum: cubes(0, 1),
      hue: cubes(0, 1),
      'an-loc': { ...cubes(0, 1), supportOpposition: 'activeSupport' },
      'da-nang': garrison(),
    };
    expect(
      lineAt(table({ rules: 'second-edition', casualties: { usTroops: 6 }, spaces }), TO.commitment),
    ).toEqual([
      commit('casualties', 'hue'),
      commit('casualties', 'kontum'),
      commit('casualties', 'saigon', 2),
    ]);
  });

  test('Commitment is passed', () =>
    expect(lineAt(table(), TO.commitment)).toEqual([passAt('commitment', 'us')]));
});

test('under Mandate of Heaven, ARVN takes one of the four spaces that US has used', () => {
  const cities = ['hue', 'da-nang', 'kontum', 'saigon'];
  const position = table({
    rules: { preset: 'base', partners: ['coin'] },
    capabilities: shaded(86),
    spaces: inEach(cities, garrison()),
  });
  expect(
    lineAt(
      position,
      cities.map((city) => us(city)),
      pass('us'),
    ),
  ).toEqual([arvn('saigon'), passAt('pacifyARVN', 'arvn')]);
});

test('ARVN frees a Troop for a City that Police cannot enter, and has Police hold its place', () => {
  const spaces = {
    hue: {},
    kontum: { pieces: { arvnTroops: 1 } },
    'loc-hue-da-nang': { pieces: { arvnPolice: 1 } },
  };
  const first = suggest(at(table({ spaces }), TO.redeployARVNTroops));
  expect(first).toEqual({
    events: [troops('kontum', 'hue'), passAt('redeployARVNTroops', 'arvn')],
    text: 'ARVN moves 1 ARVN Troop. Scores: US 0, ARVN +1, NVA 0, VC 0. It then moves 1 ARVN Police, for ARVN +1.',
  });
  expect(lineAt(table({ spaces }), TO.redeployARVNTroops, first.events)).toEqual([
    police('loc-hue-da-nang', 'kontum'),
    passAt('redeployARVNPolice', 'arvn'),
  ]);
});

test("a Non-player's line says that it is not the printed bot's", () => {
  const position = table({ rules: { nonPlayers: ['arvn'] } });
  expect([[], TO.pacifyARVN].map((events) => suggest(at(position, events)).text.endsWith(OWN_AIMS))).toEqual([
    false,
    true,
  ]);
});

describe('in the final round', () => {
  test('the line keeps what the faction can force, and calls no loss a win', () => {
    const snapshot = at(finalRound);
    const { events, text } = suggest(snapshot);
    expect([events, text]).toEqual([
      outlook(snapshot).next,
      expect.stringMatching(/keeps a forced win by 3\.$/),
    ]);
    expect(suggest(playLine(snapshot, events)).text).toMatch(
      /ARVN cannot force a win, and this risks no worse than a loss by \d+\.$/,
    );
  });

  test('past the bound it is the line of any other round, and says so', () => {
    const earlier = suggest(
      at({
        ...finalRound,
        leaders: finalRound.leaders.slice(0, 1),
        cards: { ...finalRound.cards, coupsLeft: 2 },
      }),
    );
    const {
      suggestion,
      mostPoints: most,
      outlook: solved,
      unsolved,
    } = adviceAt(at(finalRound), { maxWork: 1000 });
    expect(suggestion).toEqual({
      events: earlier.events,
      text: `${earlier.text} The final round is too large to solve, so this line follows the usual aims.`,
    });
    expect([most.gain, solved, unsolved]).toEqual([4, undefined, expect.stringContaining('1,000 units')]);
  });

  test('a bound that was passed once does not stop a higher one', () => {
    const snapshot = at(finalRound, TO.redeployARVNTroops);
    const isSolved = (maxWork) => 'outlook' in adviceAt(snapshot, { maxWork });
    expect([100, 100, undefined, 100].map(isSolved)).toEqual([false, false, true, false]);
  });
});

describe('under a house rule', () => {
  const under = (guards, ...moment) =>
    resume(game(...moment), { machine: coupMachine.provide({ guards }) }).snapshot;
  const stranded = table({ spaces: { 'quang-nam': { pieces: { arvnTroops: 2 } } } });

  test.each([
    ['no floor on spending', { keepsSpendingFloor: () => true }, playbook.position, []],
    [
      'one space only',
      { withinPacifiedSpaces: (args) => positionOf(args).arvnResources > 44 },
      playbook.position,
      [],
    ],
    [
      'Saigon is closed',
      { toCityOrCoinBase: ({ event }) => event.to === 'hue' },
      stranded,
      TO.redeployARVNTroops,
    ],
  ])(
    'the line is legal, ends the step, and says that it may not be the best: %s',
    (_, guards, position, events) => {
      const snapshot = under(guards, position, events);
      const line = suggest(snapshot);
      expect(stepOf(playLine(snapshot, line.events))).not.toBe(stepOf(snapshot));
      expect([line.events.length > 1, line.text]).toEqual([
        true,
        expect.stringMatching(/A house rule replaces .* may not be the best/),
      ]);
    },
  );

  test('that leaves no move, it says so', () => {
    expect(() => suggest(under({ toCityOrCoinBase: () => false }, stranded, TO.redeployARVNTroops))).toThrow(
      'no legal move',
    );
  });
});

describe('what withdrawing nets', () => {
  const spaces = {
    kontum: { supportOpposition: 'activeSupport' },
    saigon: { pieces: { usTroops: 3, usBases: 1 } },
  };
  const nets = (rules, ...events) =>
    adviceAt(at(table({ rules, spaces }), TO.commitment, ...events)).withdrawalNets;
  const swings = (...moment) => nets(...moment).map(({ pieces, us, vc }) => [pieces, us - vc]);

  test('is 1 a piece, less 1 for every 2 where there is Withdrawal', () => {
    expect(swings('second-edition')).toEqual([
      [0, 0],
      [1, 1],
      [2, 1],
      [3, 2],
      [4, 2],
    ]);
    expect(nets('first-edition').at(-1)).toEqual({ pieces: 4, us: 4, vc: 0 });
  });

  test('counts the pieces that have gone already', () => {
    expect(swings('second-edition', commit('saigon', 'available', 3))).toEqual([
      [0, -1],
      [1, -1],
    ]);
  });
});

describe('a forecast that plays the round', () => {
  const words = (position) => describeForecast(forecast(position, { play: true }));

  test('gives the scores that suggest reaches', () => {
    const position = table({ spaces: { saigon: garrison(), 'tay-ninh': cell() } });
    const { scores, after } = forecast(position, { play: true });
    // Two levels in Saigon, of Population 6, and two in Tay Ninh, of 2.
    expect(after).toMatchObject({
      scores: { ...scores, us: scores.us + 12, vc: 4 },
      margins: { vc: 4 - 35 },
    });
    expect([after.result, forecast(position).after]).toEqual([undefined, undefined]);
  });

  test(
    'ends where suggest does on any table, and plays with an unknown card too',
    { tags: 'long', timeout: 600_000 },
    () => {
      const options = { maxWork: 200_000 };
      fc.assert(
        fc.property(positions, (position) => {
          const { coupsLeft } = position.cards;
          const unknown = forecast({ ...position, cards: { coupsLeft } }, { ...options, play: true });
          expect('after' in unknown).toBe(!unknown.result);

          const played = [125, 127, 129, 130, 126, 128].find((card) => !position.leaders?.includes(card));
          const start = { ...position, cards: { played, coupsLeft } };
          const { result, after } = forecast(start, { ...options, play: true });
          let snapshot = at(start);
          for (let line; (line = suggest(snapshot, options));) snapshot = playLine(snapshot, line.events);
          const view = viewOf(snapshot);
          if (result) expect(view.result).toEqual(result);
          else
            expect(after).toEqual({
              scores: view.scores,
              margins: view.margins,
              result: view.result,
              players: expect.any(Array),
            });
        }),
        runs(30),
      );
    },
  );

  test('gives neither after nor outlook if the check ends the game', () => {
    const ended = forecast(table({ patronage: 75, cards: { coupsLeft: 1 } }), { play: true });
    expect([ended.result.winners, 'after' in ended, 'outlook' in ended]).toEqual([['arvn'], false, false]);
  });

  test('leads with the forced win before the final Coup', () => {
    const position = saved('before-final-coup.yaml');
    const played = forecast(position, { play: true });
    expect([played.outlook.factions.us.guaranteed, played.after.result.winners]).toEqual([
      { lead: 1, wins: true },
      ['us'],
    ]);
    expect([words(position)[0].lines[0], describeGist(played)]).toEqual([
      expect.stringMatching(/^US has a forced win by 1/),
      'US can force a win by 1.',
    ]);
    expect(JSON.stringify(words(position))).not.toContain('Nobody would win');
  });

  test('solves a final round whose card is not known', () => {
    const position = { ...saved('before-final-coup.yaml'), cards: { played: 43, coupsLeft: 1 } };
    expect(forecast(position, { play: true })).toMatchObject({
      card: null,
      outlook: { next: expect.any(Array) },
    });
  });

  test('names Cadres, its Guerrillas and all four scores, as mostPoints does', () => {
    const position = saved('cadres-cost.yaml');
    const price = 'for 7 Resources and 8 Guerrillas under Cadres (116). Scores: US 0, ARVN +3, NVA 0, VC +9.';
    const snapshot = at(position, { type: 'endCard' }, TO.agitateVC);
    for (const text of [
      JSON.stringify(words(position)),
      describeMostPoints('vc', mostPoints(snapshot)),
      suggest(snapshot).text,
    ])
      expect(text).toContain(price);
  });

  test('marks the cap in its one line too', () => {
    expect(describeGist(forecast(table({ arvnResources: 75 })))).toBe(
      'No early win. ARVN earns 0 (at the cap), NVA 4, VC 0.',
    );
  });

  test.each([
    [{ arvnResources: 75 }, 'ARVN earns 0 of 30, as its Resources reach the cap of 75.'],
    [{ nvaResources: 72 }, 'NVA earns 3 of 4, as its Resources reach the cap of 75.'],
    [{ aid: -20, arvnResources: 2 }, 'ARVN loses 2 of 5, as its Resources stop at 0.'],
    [{ rules: { noEarnings: ['vc'] } }, 'VC earns nothing under this rule set.'],
  ])('says why earnings fall short: %j', (fields, sentence) => {
    expect(JSON.stringify(words(table(fields)))).toContain(sentence);
  });
});
