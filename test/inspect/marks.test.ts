import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { coupMachine, gameOf, legalEvents, positionOf, roundMachine, traceLength } from 'fitl-coup';
import { readMicrostep, statesOf } from '../../dist/diagram/microsteps.js';
import { createFeed } from '../../dist/inspect/feed.js';
import { flowOf, hasPassed, hasTaken } from '../../dist/inspect/flow.js';
import { displayOf } from '../../dist/inspect/display.js';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, pick, roll } from '../helpers/dice.js';
import { edit, table } from '../helpers/games.js';

// The chart tells cards apart by the board. This witness goes by the transitions, and its actor is never restored.

const PLAY_NEXT_CARD = 'drawCard.always.nextCard';
const A_CARD_IS_IN_PLAY = ['drawCard.always.coupCard', 'drawCard.always.eventCard', PLAY_NEXT_CARD];

function createWitness(machine, position) {
  const cards = [new Set()];
  let here = [machine.id, machine.config.initial];
  let played = position.cards.played;

  function inspect(event) {
    if (event.type !== '@xstate.microstep') return;
    const [taken] = readMicrostep(event).transitions;
    if (!taken) return;
    const hasHadACard = A_CARD_IS_IN_PLAY.some((id) => cards.at(-1).has(id));
    if (hasHadACard && (taken === PLAY_NEXT_CARD || taken.startsWith('awaitingCard.'))) cards.push(new Set());
    // The first state of `roundMachine` lies within its initial state.
    for (const id of [...here, taken, ...(taken.startsWith('checkLimit.') ? ['checkLimit'] : [])])
      cards.at(-1).add(id);
    const now = event.snapshot.context.board.cards.played;
    if (taken === 'eventCard.editTable' && now && now !== played) cards.push(new Set());
    played = now;
    here = [machine.id, ...statesOf(event.snapshot.value)];
    here.forEach((id) => cards.at(-1).add(id));
  }

  return { cards, actor: createActor(machine, { input: position, inspect }).start() };
}

/** The transition that each line of the overview stands for. */
const LINES = {
  'cardBoundary borrowedPhase': 'eventCard.borrowPhase',
  'cardBoundary coupCard': 'checkLimit',
  'coupCard coupVictory': 'leader.always.round',
  'coupVictory coupResources': 'coupVictory.onDone',
  'coupResources coupSupport': 'coupResources.onDone',
  'coupSupport coupRedeploy': 'coupSupport.onDone',
  'coupRedeploy coupCommitment': 'coupRedeploy.onDone',
  'coupCommitment coupReset': 'coupCommitment.onDone',
  'coupReset cardBoundary': 'coupReset.onDone',
  'coupCard cardBoundary': 'noRound.always.notFinal',
  'coupCard gameOver': 'noRound.always.finalCard',
  'coupVictory gameOver': 'coupVictory.onDone.gameOver',
  'coupRedeploy gameOver': 'coupRedeploy.onDone.gameOver',
};
const BORROWED = { coupSupport: 'borrowedSupport', coupCommitment: 'borrowedCommitment' };

function checkMarks(display, due, seen) {
  const { stops, links } = flowOf(display.machine.root);
  expect([...display.passed].sort()).toEqual([...due].sort());
  for (const stop of stops)
    expect(hasPassed(stop, display), stop.key).toBe(due.has(stop.key) || due.has(BORROWED[stop.key]));
  for (const link of links) {
    const name = `${link.from.key} ${link.to.key}`.replace('oneCoupCard', 'cardBoundary');
    expect(hasTaken(link, display), name).toBe(due.has(LINES[name]));
  }
  due.forEach((id) => seen.add(id));
}

/** A correction of a track, or of the card in play. */
function anEdit(snapshot, stream) {
  const position = positionOf(snapshot);
  const played = [2, 64, 73, null][roll(stream, 4)];
  return edit(
    roll(stream, 3) ? { ...position, cards: { ...position.cards, played } } : { ...position, aid: 9 },
  );
}

const RESTORES = [
  (actor) => ({ snapshot: JSON.parse(JSON.stringify(actor.getPersistedSnapshot())) }),
  (actor) => ({ input: gameOf(actor.getSnapshot()) }),
];

function playAndCheck(machine, position, stream, seen) {
  const witness = createWitness(machine, position);
  const feed = createFeed(() => undefined);
  const start = (from) => createActor(machine, { ...from, inspect: feed.inspect }).start();
  let actor = start({ input: position });
  for (;;) {
    if (roll(stream, 12) === 0) actor = start(RESTORES[roll(stream, 2)](actor));
    const snapshot = actor.getSnapshot();
    const display = displayOf(feed.history(), {});
    const [due, dueBefore] = witness.cards.toReversed();
    checkMarks(display, due, seen);
    expect(feed.whereabouts()).toMatchObject({ way: due, previous: dueBefore ?? new Set() });
    if (dueBefore)
      checkMarks(displayOf(feed.history(), { cursor: display.lastCard.end - 1 }), dueBefore, seen);
    expect(feed.history().visits.reduce((sum, { start, end }) => sum + end - start, 0)).toBe(
      traceLength(snapshot),
    );
    if (snapshot.status !== 'active') return;

    const correction = snapshot.hasTag('host') && roll(stream, 3) === 0 && anEdit(snapshot, stream);
    const event = correction && snapshot.can(correction) ? correction : pick(legalEvents(snapshot), stream);
    [actor, witness.actor].forEach((one) => one.send(event));
  }
}

// Chance seldom gives anyone a win at Victory.
const tables = fc.oneof({ arbitrary: positions, weight: 12 }, fc.constant(table({ patronage: 60 })));

test.each([
  [
    'coupMachine',
    coupMachine,
    [
      ...Object.values(LINES),
      ...Object.values(BORROWED),
      'borrowedDesertion',
      'eventCard.editTable',
      'awaitingCard.editTable',
    ],
  ],
  ['roundMachine', roundMachine, ['awaitingCard', 'gameOver', 'noRound']],
])(
  'in random games of %s, the marks are exactly the microsteps of one card',
  { tags: 'long' },
  (_, machine, mustSee) => {
    const seen = new Set();
    fc.assert(
      fc.property(tables, dice, (position, stream) => playAndCheck(machine, position, stream, seen)),
      { ...runs(60), endOnFailure: true },
    );
    expect(mustSee.filter((id) => !seen.has(id))).toEqual([]);
  },
);
