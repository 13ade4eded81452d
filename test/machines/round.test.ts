import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import {
  checkGuards,
  coupMachine,
  InputError,
  legalEvents,
  parsePosition,
  playbook,
  replay,
  roundMachine,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { countPaths, coveringPaths, testPaths } from 'fitl-coup/testing';
import {
  END_CARD,
  issuesOf,
  game,
  garrison,
  lifecycle,
  pass,
  PASSES,
  readJson,
  table,
  TO,
} from '../helpers/games.js';

function round(input, events = []) {
  const actor = createActor(roundMachine, { input }).start();
  events.forEach((event) => actor.send(event));
  return actor.getSnapshot();
}

describe('roundMachine', () => {
  test('finishes the card, and leaves the deck to the host', () => {
    const { status, output } = round(playbook.position, playbook.events);
    const cards = { played: null, upcoming: [75, 17], coupsLeft: 5, consecutiveCoupRounds: 1 };
    expect(status).toBe('done');
    expect(output).not.toHaveProperty('result');
    expect(output.position).toEqual({ ...readJson('fixtures/playbook-after.json'), cards });
    expect(parsePosition(output.position)).toEqual(output.position);
  });

  test.each([
    ['an early win', table({ patronage: 75 }), [], 'victoryCheck'],
    ['the final round', table({ cards: { coupsLeft: 1 } }), TO.commitment, 'finalCoup'],
    [
      'a final card with no round',
      table({ cards: { coupsLeft: 1, consecutiveCoupRounds: 1 } }),
      [],
      'finalCoup',
    ],
  ])('%s gives the result with the board, and the card is not finished', (_, input, events, reason) => {
    expect(round(input, events).output).toMatchObject({
      result: { reason },
      position: { cards: input.cards },
    });
  });

  test('a card with no round is finished at once', () => {
    const { output } = round(table({ cards: { consecutiveCoupRounds: 1 } }));
    expect([lifecycle(output), output.position.cards.coupsLeft]).toEqual([['coupSkipped'], 2]);
  });

  test('once it has ended, nobody acts and nothing is taken', () => {
    const done = round(table(), PASSES);
    expect(viewOf(done)).toMatchObject({ step: 'awaitingCard', acts: null, legal: [] });
    expect(whyNot(done, END_CARD)).toMatchObject({
      code: 'wrongStep',
      message: expect.stringContaining('is finished'),
    });
    expect(checkGuards(done, END_CARD)).toEqual([]);
  });

  test.each([1, null])('refuses to start on card %s', (played) => {
    const position = table({ cards: { played } });
    expect(issuesOf(() => replay(position, { machine: roundMachine }))).toMatchObject([
      { path: 'cards.played' },
    ]);
  });

  test('is walked and covered on its own chart', async () => {
    const position = table({ outOfPlay: { usTroops: 40, usBases: 6 } });
    const walk = { machine: roundMachine, position, until: 'gameOver' };
    expect(countPaths(walk).paths).toBe(1n);
    const seen = [];
    const driver = { start: () => 0, send: () => 0, check: (_, { status }) => seen.push(status) };
    const { states } = await testPaths(coveringPaths(walk), driver);
    expect(seen).toEqual([...PASSES.map(() => 'active'), 'done']);
    expect([...states.covered, ...states.missed]).not.toContain('drawCard');
    expect(states.covered).toEqual(expect.arrayContaining(['goUnderground', 'awaitingCard']));
  });
});

describe.each([
  ['coupMachine', coupMachine],
  ['roundMachine', roundMachine],
])('%s', (_, machine) => {
  const { aid, ...noAid } = table();

  test.each([
    ['a game with a refused event', { ...playbook, events: [{ type: 'endCard' }] }, 'events.0: '],
    ['a missing aid', noAid, 'aid: is required'],
    ['too many pieces', table({ spaces: { hue: { pieces: { usTroops: 41 } } } }), 'the game has 40'],
    ['nothing', undefined, 'not nothing'],
  ])('fails on %s with an InputError, which the view throws too', (_, input, words) => {
    const snapshot = createActor(machine, { input }).getSnapshot();
    expect(snapshot.error).toBeInstanceOf(InputError);
    expect(snapshot.error.message).toContain(words);
    expect(() => viewOf(snapshot)).toThrow(snapshot.error);
  });

  test('a sent done event ends no phase', () => {
    const ids = (node) => [node.id, ...Object.values(node.states).flatMap(ids)];
    const actor = createActor(machine, { input: table() }).start();
    for (const event of PASSES) {
      const before = actor.getSnapshot();
      for (const id of ids(machine.root)) {
        const done = { type: `xstate.done.state.${id}`, output: 'gameOver' };
        actor.send(done);
        expect([id, actor.getSnapshot() === before, before.can(done)]).toEqual([id, true, false]);
      }
      actor.send(event);
    }
  });

  test('a listener hears one type of entry, before subscribers see the snapshot, and nothing on a refusal', () => {
    const actor = createActor(machine, { input: table({ spaces: { hue: garrison() } }) });
    const heard = [];
    actor.on('pass', ({ text }) => heard.push(text));
    actor.on('arvnEarnings', ({ econ }) => heard.push(econ));
    actor.subscribe((snapshot) => heard.push(snapshot.hasTag('us') ? 'US acts' : 'ARVN acts'));
    actor.start();
    actor.send(pass('vc'));
    actor.send(pass('us'));
    expect(heard).toEqual([15, 'US acts', 'US acts', 'US passes to end its Pacification.', 'ARVN acts']);
  });

  test('a restored actor emits only what is new', () => {
    const saved = createActor(machine, { input: table() }).start().getPersistedSnapshot();
    const actor = createActor(machine, { snapshot: JSON.parse(JSON.stringify(saved)) });
    const heard = [];
    actor.on('*', ({ type }) => heard.push(type));
    actor.start().send(legalEvents(actor.getSnapshot()).at(-1));
    expect(heard).toEqual(['pass']);
  });

  test('is replayed from a game', () => {
    expect(replay(game(table(), TO.agitateVC), { machine }).step).toBe('agitateVC');
  });
});
