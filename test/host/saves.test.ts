import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { and, createActor, createMachine } from 'xstate';
import {
  coupMachine,
  dealCard,
  gameOf,
  houseRules,
  parsePosition,
  playbook,
  positionOf,
  replay,
  resume,
  roundMachine,
  stepOf,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { readGame, writeGame, writeTemplate } from 'fitl-coup/files';
import { positions, runs } from '../helpers/arbitraries.js';
import { changed } from '../helpers/changed.js';
import { fitl } from '../helpers/command.js';
import { dice, playOut } from '../helpers/dice.js';
import {
  at,
  borrow,
  desert,
  edit,
  END_CARD,
  game,
  garrison,
  issuesOf,
  pass,
  PASSES,
  readJson,
  readText,
  refusalOf,
  reveal,
  table,
  us,
} from '../helpers/games.js';

function played(machine, input, ...events) {
  const actor = createActor(machine, { input });
  actor.subscribe({ error: () => undefined });
  actor.start();
  events.flat().forEach((event) => actor.send(event));
  return actor;
}
const saveOf = (...given) => gameOf(played(...given).getSnapshot());
const command = (args, save) => fitl([args[0], '-', ...args.slice(1)], { input: writeGame(save) });

describe("roundMachine's save", () => {
  const position = table({ cards: { played: 125, upcoming: [128, 17], coupsLeft: 2 } });
  const save = saveOf(roundMachine, position, PASSES);
  const end = {
    step: 'awaitingCard',
    position: { cards: { played: null, upcoming: [128, 17], coupsLeft: 1 } },
  };

  test('ends with its card, through a file too', () => {
    for (const one of [save, readGame(writeGame(save)).game]) expect(replay(one)).toMatchObject(end);
    expect(replay(save)).not.toHaveProperty('result');
  });

  test('ends there in the command, whose table is one to go on from', async () => {
    expect(JSON.parse((await command(['run', '--json'], save)).stdout)).toMatchObject(end);
    const begun = { ...save, events: [] };
    expect((await command(['run', '--auto', 'us,arvn,nva,vc'], begun)).stdout).toMatch(
      /The Coup card is finished\n.*\n$/,
    );
    expect(readGame((await command(['table', '--yaml'], save)).stdout).game.position).toMatchObject(
      end.position,
    );
  });

  test('is taken by coupMachine only where that would stand at the same point', () => {
    expect(stepOf(played(coupMachine, { ...save, events: save.events.slice(0, 2) }).getSnapshot())).toBe(
      'agitateVC',
    );
    const skipped = saveOf(roundMachine, {
      ...position,
      cards: { ...position.cards, consecutiveCoupRounds: 1 },
    });
    for (const input of [save, skipped])
      expect(played(coupMachine, input).getSnapshot().error?.issues).toMatchObject([{ path: 'machine' }]);
  });
});

test.each([coupMachine, roundMachine])('at any moment of $id, the save replays to that moment', (machine) => {
  const property = fc.property(positions, dice, (position, stream) => {
    const moments = [];
    playOut(position, stream, (actor) => moments.push(actor.getSnapshot()), machine);
    for (const snapshot of [moments[0], moments[moments.length >> 1], moments.at(-1)]) {
      const { step, position: now, trace } = viewOf(snapshot);
      expect(replay(JSON.parse(JSON.stringify(gameOf(snapshot))))).toMatchObject({
        step,
        position: now,
        trace,
      });
    }
  });
  fc.assert(property, runs(8));
});

describe('a save made under house rules', () => {
  const guards = { ...houseRules({ kyRaisesCost: { holds: () => true } }), hasPolice: () => true };
  const machine = coupMachine.provide({ guards });
  const save = saveOf(machine, table({ spaces: { hue: garrison() } }), us('hue'));

  test('replays on a machine that replaces the same guards', () => {
    const again = readGame(writeGame(save)).game;
    expect(replay(again, { machine: coupMachine.provide({ guards }) }).position.arvnResources).toBe(50 - 4);
  });

  test('is refused by any other, which names the guards that it lacks', async () => {
    expect(() => replay(save)).toThrow('in place of kyRaisesCost and hasPolice,');
    const half = coupMachine.provide({ guards: { hasPolice: () => true } });
    expect(played(half, save).getSnapshot().error.message).toContain('in place of kyRaisesCost,');
    expect(await command(['run'], save)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('kyRaisesCost and hasPolice'),
    });
  });

  test('is known as one from a persisted snapshot, and from a guard written into a copy', () => {
    const persisted = JSON.parse(JSON.stringify(played(machine, table()).getPersistedSnapshot()));
    expect(gameOf(persisted).houseRules).toEqual(['kyRaisesCost', 'hasPolice']);
    const { states } = coupMachine.config;
    const on = { endCard: { ...states.eventCard.on.endCard, guard: and(['wellFormed', () => true]) } };
    const config = { ...coupMachine.config, states: { ...states, eventCard: { ...states.eventCard, on } } };
    expect(saveOf(createMachine(config, coupMachine.implementations), table()).houseRules).toEqual([
      'the guard of eventCard.endCard',
    ]);
  });
});

describe('a position taken after a card has begun to act', () => {
  const spaces = { hue: { pieces: { arvnPolice: 9 } }, saigon: { pieces: { arvnTroops: 2, arvnPolice: 1 } } };
  const failedAttempt = table({ cards: { played: 129 }, spaces });

  test.each([
    ['during desertion', failedAttempt, []],
    [
      'between two picks',
      table({ cards: { played: 129 }, spaces: { hue: spaces.saigon, saigon: spaces.saigon } }),
      [desert('hue', 1, 0)],
    ],
    ['during To Quoc', table({ cards: { played: 84 }, spaces }), [borrow()]],
    ['during APC', table({ cards: { played: 96 } }), [borrow()]],
  ])('%s is refused, in a template too', (_, start, events) => {
    const position = positionOf(at(start, events));
    for (const read of [() => parsePosition(position), () => readGame(writeTemplate(position))])
      expect(issuesOf(read)).toMatchObject([
        { path: 'cards.underWay', message: expect.stringContaining('not a save') },
      ]);
  });

  test('once desertion and its round are over, is one to go on from', () => {
    const position = positionOf(at(failedAttempt, desert('saigon', 1, 0), PASSES));
    expect(parsePosition(position).cards).toEqual({
      played: 40,
      upcoming: [],
      coupsLeft: 2,
      consecutiveCoupRounds: 0,
    });
  });

  test('forgets that a card has borrowed only when that card is revealed anew', () => {
    const played = (card) => edit({ cards: { played: card } });
    const both = [borrow(), played(96), borrow(), pass('us'), pass('arvn'), played(1)];
    const cardsAfter = (card) =>
      positionOf(at(table({ cards: { played: 84, upcoming: [] } }), both, reveal(card))).cards;
    expect([2, 84].map((card) => cardsAfter(card).borrowers)).toEqual([[84, 96], [96]]);
  });

  test('after a borrowed phase goes on, and cannot borrow again', async () => {
    const { stdout } = await fitl(['table', '-', '--yaml'], {
      input: readText('fixtures/typed/borrowed-once.yaml'),
    });
    const { position } = readGame(stdout).game;
    expect(position.spaces.hue.pieces).toEqual({ arvnPolice: 6 });
    expect(refusalOf(position, borrow()).code).toBe('alreadyBorrowed');
    expect(positionOf(at(position, END_CARD)).cards).toEqual({
      played: null,
      upcoming: [],
      coupsLeft: 3,
      consecutiveCoupRounds: 0,
    });
    expect(refusalOf(dealCard(position, 96), borrow())).toBeUndefined();
  });
});

test.each([
  [coupMachine, roundMachine, 'of coupMachine, and cannot go on in roundMachine'],
  [roundMachine, coupMachine, 'of roundMachine, and cannot go on in coupMachine'],
])('a persisted snapshot of $id is refused by the other machine', (own, other, words) => {
  const snapshot = JSON.parse(JSON.stringify(played(own, playbook.position).getPersistedSnapshot()));
  const actor = createActor(other, { snapshot });
  const errors = [];
  actor.subscribe({ error: ({ message }) => errors.push(message) });
  actor.start();
  expect(() => viewOf(actor.getSnapshot())).toThrow(words);
  expect(() => whyNot(other.resolveState(snapshot), pass('us'))).toThrow(words);
  actor.send(pass('us'));
  expect([errors, gameOf(actor.getSnapshot()).events]).toEqual([[expect.stringContaining(words)], []]);
});

// Each version wrote its files, and ends.json is where it stood after each.
const endsOf = (version) =>
  Object.entries(readJson(`fixtures/games-${version}/ends.json`)).map(([name, end]) => [name, version, end]);

describe.each(['0.3', '0.4'].flatMap(endsOf))('the game %s of version %s', (name, version, end) => {
  const text = readText(`fixtures/games-${version}/${name}.json`);
  const { rules } = end.position;
  const position = {
    ...end.position,
    rules: typeof rules === 'string' ? rules : { preset: 'base', ...rules },
  };
  const WAYS_IN = {
    replay: () => resume(JSON.parse(text)).snapshot,
    input: () => played(coupMachine, JSON.parse(text)).getSnapshot(),
    'the reader': () => resume(readGame(text).game).snapshot,
    'a new save': () => resume(saveOf(coupMachine, JSON.parse(text))).snapshot,
  };

  test.each(Object.keys(WAYS_IN))('ends as it did, by %s', (way) => {
    const snapshot = WAYS_IN[way]();
    expect([stepOf(snapshot), positionOf(snapshot), gameOf(snapshot).events.length]).toEqual([
      end.step,
      position,
      JSON.parse(text).events.length,
    ]);
  });
});

test('the same edit in a game of today keeps the edition', () => {
  const { position, events } = readJson('fixtures/games-0.3/edit-of-one-option.json');
  expect(replay(game(position, events)).position.rules.preset).toBe('second-edition');
});

describe('an edit of the rule set', () => {
  const solo = { preset: 'first-edition', nonPlayers: ['vc'], coupPlan: { maxConsecutiveRounds: 2 } };
  const rulesAfter = (rules, from = solo) =>
    positionOf(at(table({ rules: from, cards: { played: 17 } }), edit({ rules }))).rules;

  test.each([
    [{ rotation: true }, { ...solo, rotation: true }],
    ['second-edition', { ...solo, preset: 'second-edition' }],
    [{ coupPlan: {} }, solo],
    [{ nonPlayers: ['nva'] }, { ...solo, nonPlayers: ['nva'] }],
    [{ coupPlan: null }, { preset: 'first-edition', nonPlayers: ['vc'] }],
    [{ coupPlan: null, nonPlayers: null }, 'first-edition'],
    [null, 'first-edition'],
  ])('by %j keeps the options that it does not name', (patch, rules) => {
    expect(rulesAfter(patch)).toEqual(rules);
  });

  test('keeps a preset that was given by its name alone', () => {
    expect(rulesAfter({ preset: null, rotation: true }, 'base')).toEqual({ preset: 'base', rotation: true });
  });
});

describe('a save made on a changed copy of the machine', () => {
  const copyWith = (change) =>
    changed([], (round) => ({ ...round, states: { ...round.states, ...change(round.states) } }));
  const noReset = () =>
    copyWith(({ coupCommitment }) => ({ coupCommitment: { ...coupCommitment, onDone: 'roundDone' } }));
  const cutTwice = copyWith(({ coupResources }) => ({
    coupResources: { ...coupResources, onDone: 'cutAgain' },
    cutAgain: { entry: 'cutAid', always: 'coupSupport', meta: coupResources.meta },
  }));
  const position = table({ casualties: { usTroops: 1 }, spaces: { hue: garrison({ terror: 1 }) } });

  test.each([
    ['a phase skipped', noReset(), cutTwice, { aid: 12, spaces: { hue: { terror: 1 } } }],
    ['a state added', cutTwice, noReset(), { aid: 9 }],
  ])('with %s replays on that chart, and on no other', (_, machine, other, end) => {
    const save = readGame(writeGame(saveOf(machine, position, PASSES))).game;
    expect(replay(save, { machine }).position).toMatchObject(end);
    for (const options of [undefined, { machine: other }])
      expect(issuesOf(() => replay(save, options))).toMatchObject([{ path: 'variant' }]);
  });

  test('is taken by the same copy made again, but its snapshot is not taken by ours', () => {
    const actor = played(noReset(), position);
    expect(replay(gameOf(actor.getSnapshot()), { machine: noReset() }).step).toBe('pacifyUS');
    expect(() => viewOf(coupMachine.resolveState(actor.getPersistedSnapshot()))).toThrow('changed chart');
  });

  test('is known as one when it was begun on ours', () => {
    const snapshot = played(coupMachine, position).getPersistedSnapshot();
    expect(gameOf(createActor(cutTwice, { snapshot }).getSnapshot())).toHaveProperty('variant');
  });

  test('is an ordinary one if only the words differ', () => {
    const machine = copyWith(({ coupReset }) => ({ coupReset: { ...coupReset, description: 'Tidy up.' } }));
    expect(saveOf(machine, position)).not.toHaveProperty('variant');
  });
});
