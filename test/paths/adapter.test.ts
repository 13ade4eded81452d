import { describe, expect, test } from 'vitest';
import { checkGuards, playbook, replay, resume, roundMachine, traceOf, whyNot } from 'fitl-coup';
import {
  allWays,
  coveringPaths,
  createCoverage,
  fewestPaths,
  PathError,
  randomPaths,
  testPaths,
} from 'fitl-coup/testing';
import { oracleWith, oracleWithOnly } from '../conformance/faulty.js';
import { END_CARD, game, pass, table, us } from '../helpers/games.js';
import { oracleEngine } from '../oracle/engine.js';

const errorOf = (...given) =>
  testPaths(...given).then(
    () => expect.unreachable(),
    (error) => error,
  );
const piecesIn = ({ spaces, casualties, outOfPlay }) =>
  [casualties, outOfPlay, ...Object.values(spaces).map(({ pieces = {} }) => pieces)]
    .flatMap(Object.values)
    .reduce((a, b) => a + b, 0);
const sizeOf = ({ events, position }) => [events.length, piecesIn(position)];

function counting(adapter) {
  const counted = { ...adapter, starts: 0, start: (position) => (counted.starts++, adapter.start(position)) };
  return counted;
}

test('a sound engine passes, is asked about illegal moves, and gets passes with no step', async () => {
  const heard = [];
  const accepts = (subject, event) => (heard.push(event), oracleEngine.accepts(subject, event));
  const send = (subject, event) => (heard.push(event), oracleEngine.send(subject, event));
  const { guards } = await testPaths([playbook], { ...oracleEngine, accepts, send });
  // Pleiku lacks only Police. Every space without COIN Control lacks Troops and Police too, so it would show nothing.
  expect(guards.covered).toContain('hasPolice: false');
  expect(guards.missed).toContain('hasCoinControl: false');
  expect(heard).toContainEqual({ type: 'coupPass', faction: 'nva' });
  expect(heard.filter((event) => 'step' in event)).toEqual([]);
});

test.each([{}, { rulings: false }])(
  'under %j, a guard is covered only by moves that the engine has heard of',
  async (options) => {
    for (const path of randomPaths({ seed: 1, count: 5, rules: 'second-edition' })) {
      const heard = createCoverage();
      let actor;
      const engine = {
        ...oracleEngine,
        start: (position) => ((actor = heard.start(position)), oracleEngine.start(position)),
        accepts: (subject, event) => (
          checkGuards(actor.getSnapshot(), event),
          oracleEngine.accepts(subject, event)
        ),
        send: (subject, event) => (actor.send(event), oracleEngine.send(subject, event)),
      };
      const { guards } = await testPaths([path], engine, options);
      expect(guards.covered).toEqual(heard.report().guards.covered);
    }
  },
);

describe('a fault found on the Playbook’s table comes back with the least that shows it', () => {
  // With no City held, 16 LoCs would be due for 15 markers and VC would be asked. So one piece holds a City.
  test.each([
    ['NVA earns the Trail once', [0, 1], 'NVA Resources should be 21, and your program has 19.'],
    ['Pacification needs no Police', [0, 1], 'Pacifying needs Police'],
    ['Police cannot go to a LoC', [4, 1], 'may be played here. Your program refuses it.'],
    ['US moves 11 Troops', [6, 1], '“Move 11 US Troops from Available to'],
  ])('%s', async (fault, [moves, pieces], words) => {
    const error = await errorOf([playbook], oracleWith(fault));
    expect(error).toBeInstanceOf(PathError);
    expect(error.message).toContain(words);
    expect(error.game.events).toHaveLength(moves);
    // The piece that the fault needs may not be one that can hold a City.
    expect(piecesIn(error.game.position)).toBeLessThanOrEqual(pieces + 1);
    expect(replay(error.game)).not.toHaveProperty('refused');
    expect((await errorOf([error.game], oracleWith(fault), { shrink: false })).message).toContain(words);
  });

  test('with a driver too, whose own error is the cause', async () => {
    const check = (_, expected) => {
      if (traceOf(expected).some(({ type }) => type === 'agitate'))
        throw new RangeError('The VC marker is stuck.');
    };
    const error = await errorOf([playbook], { start() {}, send() {}, check });
    expect(error.game.events.map(({ type }) => type)).toEqual(['coupPass', 'coupPass', 'coupAgitateVC']);
    expect(piecesIn(error.game.position)).toBe(2);
    expect(error.cause).toBeInstanceOf(RangeError);
    expect(error.message).toMatch(
      /The check fails after “VC agitates.*The VC marker is stuck\.\nThe game has 3 moves and 2 pieces/,
    );
    expect(error.message).toMatch(
      / holds 1 VC .*\n {2}1\. US passes\.\n {2}2\. ARVN passes\.\n {2}3\. VC agitates/s,
    );
  });
});

test('a fault of the final round keeps its circumstance, and names it', { tags: 'long' }, async () => {
  const error = await errorOf(
    randomPaths({ seed: 2, count: 300 }),
    oracleWithOnly('US spends below Total Econ', 'final round'),
  );
  expect(error.message).toContain('Here it shows only in the final round.');
  // What the earlier moves spent is taken off the track instead.
  expect(error.game).toMatchObject({ events: [], position: { cards: { coupsLeft: 1 } } });
});

test('a move that does too little to end its step is told by its figures', async () => {
  const send = (subject, event) => oracleEngine.send(subject, event.count ? { ...event, count: 1 } : event);
  const passes = ['us', 'arvn', 'vc', 'arvn', 'arvn', 'nva'].map((faction) => pass(faction));
  const rotation = { type: 'coupCommitTroops', from: 'casualties', to: 'saigon', count: 2 };
  const path = game(table({ rules: 'second-edition', casualties: { usTroops: 2 } }), ...passes, rotation);
  expect((await errorOf([path], { ...oracleEngine, send })).message).toMatch(
    /^6\.5: .*Casualties: US Troops should be 0, and your program has 1/,
  );
});

test('a game of several cards shrinks to the one that fails', async () => {
  const cards = { played: 1, upcoming: [2, 125], coupsLeft: 3 };
  const path = game(
    table({ cards }),
    END_CARD,
    { type: 'updateBoard', board: { trail: 3 } },
    END_CARD,
    pass('us'),
  );
  const { game: shrunk } = await errorOf([path], oracleWith('NVA earns the Trail once'));
  expect(shrunk).toMatchObject({ events: [END_CARD], position: { cards: { played: 2 } } });
});

test('a path shrinks on its own machine, house rules and all', async () => {
  const machine = roundMachine.provide({ guards: { hasPolice: () => true } });
  const position = table({ spaces: { pleiku: { pieces: { usTroops: 2 } } } });
  const paths = coveringPaths({ position, machine, until: 'pacifyARVN' });
  const { game: shrunk } = await errorOf(paths, oracleEngine);
  expect(shrunk).toMatchObject({ machine: 'roundMachine', houseRules: ['hasPolice'], events: [] });
  expect(shrunk.position.spaces.pleiku.pieces).toEqual({ usTroops: 1 });
});

test('shrinking can be bounded, or turned off', async () => {
  const [off, bounded] = [1, 2].map(() => counting(oracleWith('US moves 11 Troops')));
  const whole = await errorOf([playbook], off, { shrink: false });
  expect([off.starts, whole.game.position]).toEqual([1, playbook.position]);
  expect(whole.game.events).toEqual(playbook.events.slice(0, whole.game.events.length));
  const smaller = await errorOf([playbook], bounded, { shrink: 10 });
  expect(bounded.starts).toBe(11);
  expect(smaller.message).toContain('Shrinking stopped after 10 tries');
  expect(sizeOf(smaller.game)[0]).toBeLessThan(sizeOf(whole.game)[0]);
});

test('an engine that lacks a step plays each path up to it, and only that counts as covered', async () => {
  const coverage = createCoverage();
  const { states } = await testPaths([playbook], oracleWith('US moves 11 Troops'), {
    until: 'commitment',
    coverage,
  });
  expect([states.covered.includes('redeployNVA'), states.covered.includes('commitment')]).toEqual([
    true,
    false,
  ]);
  expect(coverage.report().states).toEqual(states);
});

test('without rulings, an engine that rules otherwise passes', async () => {
  const engine = oracleWith('a piece moves once');
  expect((await errorOf([playbook], engine, { shrink: false })).message).toContain(
    'This rests on our ruling',
  );
  expect((await testPaths([playbook], engine, { rulings: false })).states.covered).toContain('pacifyARVN');
});

describe('bad input', () => {
  test.each(['start', 'accepts', 'send', 'position'])(
    'names %s if it is missing, throws or hangs',
    async (call) => {
      const paths = [game(table(), pass('us'))];
      const messageWith = async (callback) =>
        (await errorOf(paths, { ...oracleEngine, [call]: callback }, { timeout: 20 })).message;
      expect(await messageWith(undefined)).toBe(`adapter.${call}: must be a function`);
      expect(await messageWith(() => Promise.reject(new Error('no deck')))).toContain(
        `fails in ${call}: no deck`,
      );
      expect(await messageWith(() => new Promise(() => {}))).toContain(
        `fails in ${call}: it has not settled`,
      );
    },
  );

  test.each([
    [{ shrinks: false }, 'shrinks: is not an option; the options are shrink,'],
    [{ shrink: -1 }, 'shrink: must be'],
    [{ until: 'support' }, '"support" is not a step'],
    [{ coverage: {} }, 'coverage: must be from createCoverage'],
  ])('refuses %j', async (options, words) => {
    expect((await errorOf([playbook], oracleEngine, options)).message).toContain(words);
  });

  test('blames an illegal path on the path, before the adapter is started', async () => {
    const [path, adapter] = [game(table(), us('hue')), counting(oracleEngine)];
    const { message } = whyNot(resume(table()).snapshot, us('hue'));
    expect([(await errorOf([path], adapter)).issues, adapter.starts]).toMatchObject([
      [{ path: 'events.0', message }],
      0,
    ]);
  });
});

test('the fewest of the ways take every transition that all of them do', { tags: 'long' }, async () => {
  const ways = allWays();
  const takenBy = async (paths) =>
    (await testPaths(paths, { start() {}, send() {}, check() {} })).transitions;
  expect(fewestPaths(ways).length).toBeLessThan(15);
  expect(await takenBy(fewestPaths(ways))).toEqual(await takenBy(ways));
});
