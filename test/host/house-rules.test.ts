import { expect, test } from 'vitest';
import { createActor, not } from 'xstate';
import {
  candidateEvents,
  coupMachine,
  describeLimits,
  houseRules,
  legalEvents,
  positionOf,
  replay,
  resume,
  sentenceOf,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { allPaths, countPaths, testPaths } from 'fitl-coup/testing';
import { arvn, borrow, CITIES, desert, game, garrison, inEach, pass, table, us } from '../helpers/games.js';
import { REFUSALS } from '../helpers/refusals.js';

const withGuards = (guards) => coupMachine.provide({ guards });
const at = (machine, position, ...events) => {
  const { snapshot, refused } = resume(game(position, ...events), { machine });
  expect(refused).toBeUndefined();
  return snapshot;
};

const cities = table({ spaces: inEach(CITIES, garrison()) });
const sixSpaces = CITIES.slice(0, 6).map((id) => us(id));
const policeIn = (args) => positionOf(args).spaces[args.event.targetSpace]?.pieces?.arvnPolice ?? 0;
const twoPolice = table({ spaces: { hue: { pieces: { usTroops: 1, arvnPolice: 2 } } } });

test('legalEvents lists the desertions that a house rule allows', () => {
  const machine = withGuards({ isAThirdOfCubes: ({ event }) => event.troops + event.police === 3 });
  const position = table({
    cards: { played: 129 },
    spaces: { hue: { pieces: { arvnTroops: 2, arvnPolice: 2 } } },
  });
  expect(legalEvents(at(machine, position))).toEqual([desert('hue', 1, 2), desert('hue', 2, 1)]);
});

test('a provided guard keeps the code, and says nothing untrue', () => {
  expect(whyNot(at(withGuards({ hasPolice: (args) => policeIn(args) >= 3 }), twoPolice), us('hue'))).toEqual({
    code: 'noPolice',
    rule: '6.3.1',
    message: 'A house rule, in place of hasPolice, refuses this move.',
  });
});

test('a house rule brings its own words and limits', () => {
  const machine = withGuards(
    houseRules({
      hasPolice: {
        about: 'The space has 3 Police.',
        holds: (args) => policeIn(args) >= 3,
        why: (args) => `It has ${policeIn(args)} of 3.`,
      },
      byUS: { about: 'US never passes.', holds: () => false },
      withinPacifiedSpaces: { holds: () => true, limits: () => ({ spacesLeft: 9 }) },
    }),
  );
  const snapshot = at(machine, twoPolice);
  expect(whyNot(snapshot, us('hue')).message).toBe('It has 2 of 3.');
  expect(whyNot(snapshot, pass('us')).message).toContain('US never passes.');
  expect(viewOf(snapshot).spacesLeft).toBe(9);
  expect(
    ['hasPolice', 'withinPacifiedSpaces', 'trailIsAtZero'].map((name) => sentenceOf(machine, name)),
  ).toEqual(['The space has 3 Police.', 'A house rule replaces this.', 'The Trail is at 0.']);
});

test('the view leaves out a limit whose guard is replaced', () => {
  const view = viewOf(at(withGuards({ withinPacifiedSpaces: () => true }), cities, sixSpaces));
  expect(describeLimits(view)).toEqual(['3 Resources a step']);
});

test('with no card to set the cost, it is the usual one', () => {
  expect(viewOf(at(withGuards({ cardSetsCost: () => true }), cities)).cost).toBe(3);
});

test('a card that only a house rule lets borrow runs Pacification, for US and then ARVN', () => {
  const machine = withGuards({ cardBorrowsAPhase: () => true });
  const stepAfter = (...events) =>
    viewOf(at(machine, table({ cards: { played: 1 } }), borrow(), ...events)).step;
  expect([stepAfter(), stepAfter(pass('us')), stepAfter(pass('us'), pass('arvn'))]).toEqual([
    'pacifyUS',
    'pacifyARVN',
    'eventCard',
  ]);
});

test('a provided machine is replayed, resumed and walked', async () => {
  const machine = withGuards({ hasOwnTroops: not('trailIsAtZero') });
  const played = game(twoPolice, pass('us'), arvn('hue'));
  expect([replay(played).refused.code, replay(played, { machine }).refused]).toEqual(['noTroops', undefined]);

  const actor = createActor(machine, { snapshot: resume(played, { machine }).snapshot }).start();
  actor.send(arvn('hue'));
  expect(positionOf(actor.getSnapshot()).spaces.hue.supportOpposition).toBe('activeSupport');

  // US and ARVN split 0, 1 or 2 levels between them in 1 + 2 + 3 ways.
  const walk = { machine, position: twoPolice, until: 'agitateVC' };
  expect(countPaths(walk).paths).toBe(6n);
  const { guards } = await testPaths(allPaths(walk), { start: () => 0, send: () => 0, check: () => 0 });
  expect(guards.covered).toContain('arvnCanPay: true');
});

// Forcing one of these plays a card that is not there.
const OF_THE_DECK = ['cardIsCoup', 'cardIsInPlay', 'nextCardIsKnown', 'wellFormed', 'boardStaysValid'];
const GUARDS = Object.keys(coupMachine.implementations.guards).filter((name) => !OF_THE_DECK.includes(name));

test.each(GUARDS)(
  'with %s forced either way, the actor lives and its figures make sense',
  { tags: 'long' },
  (name) => {
    for (const holds of [true, false]) {
      const machine = withGuards({ [name]: () => holds });
      for (const { position, before, event } of REFUSALS) {
        const { snapshot } = resume(game(position, before, event), { machine });
        const { trace, position: after, legal, ...view } = viewOf(snapshot);
        const shown = JSON.stringify([
          describeLimits(view),
          after.spaces,
          after.casualties,
          trace.map(({ text }) => text),
        ]);
        expect(shown).not.toMatch(/undefined|NaN|null|[":]-\d|leaving -/);
        if (event.targetSpace && snapshot.status === 'active' && !whyNot(snapshot, event))
          expect(legal).toContainEqual(event);
      }
    }
  },
);

test('candidateEvents gives the events for a pick, legal or not', () => {
  const snapshot = at(coupMachine, twoPolice);
  expect(candidateEvents(snapshot, { targetSpace: 'pleiku' })).toEqual([
    us('pleiku', 'removeTerror'),
    us('pleiku'),
  ]);
  const moving = at(coupMachine, twoPolice, ['us', 'arvn', 'vc', 'arvn'].map(pass));
  const counts = (from) => candidateEvents(moving, { from, to: 'pleiku' }).map(({ count }) => count);
  expect([counts('hue'), counts('kontum'), counts('available')]).toEqual([[1, 2], [1], []]);
});
