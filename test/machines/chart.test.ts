import { expect, test } from 'vitest';
import { createActor, initialTransition, not, transition } from 'xstate';
import {
  borrowedMachine,
  coupMachine,
  legalEvents,
  parsePosition,
  playbook,
  positionOf,
  sentenceOf,
  STEPS,
  viewOf,
  whyNot,
} from 'fitl-coup';
import { chartOf, statesIn } from '../../src/diagram/chart.js';
import { garrison, readJson, table, us } from '../helpers/games.js';

const states = statesIn(chartOf());
const transitions = states.flatMap((state) => state.transitions);
const byId = (id) => states.find((state) => state.id === id);

test('the card boundary holds the round, and the round holds the six phases', () => {
  expect(coupMachine.id).toBe('cardBoundary');
  expect(Object.keys(coupMachine.states.coupCard.states.coupRound.states)).toEqual([
    ...['coupVictory', 'coupResources', 'coupSupport', 'coupRedeploy', 'coupCommitment', 'coupReset'],
    ...['roundDone', 'roundEndsGame'],
  ]);
});

test('every state has its own name, and a description that ends in its rule number', () => {
  expect(new Set(states.map(({ id }) => id)).size).toBe(states.length);
  for (const { description, rule } of states) {
    expect(rule).toMatch(/^\d(\.\d)*$/);
    expect(description).toMatch(new RegExp(`\\w.* \\[${rule}\\]$`));
  }
});

test.each(
  ['coupVictory', 'coupResources', 'coupSupport', 'coupRedeploy', 'coupCommitment', 'coupReset'].map(
    (id, index) => [id, `6.${index + 1}`],
  ),
)('the states of %s cite section %s', (id, section) =>
  expect(statesIn(byId(id)).filter(({ rule }) => !rule.startsWith(section))).toEqual([]),
);

test('the machine waits at the steps of the contract and no others', () => {
  expect([...states.filter(({ kind }) => kind === 'step').map(({ id }) => id), 'gameOver']).toEqual(STEPS);
});

test('every guard and action in the chart is named, and every named one is in the chart', () => {
  const { guards, actions } = coupMachine.implementations;
  const used = [
    ...[...states, ...statesIn(chartOf(borrowedMachine))].flatMap(({ entry, exit }) => [...entry, ...exit]),
    ...transitions.flatMap((t) => t.actions),
  ];
  // Each step adds `keepEvent` to its moves, and the pictures leave it out.
  expect(new Set([...used, 'keepEvent'])).toEqual(new Set(Object.keys(actions)));
  expect(new Set(transitions.flatMap((t) => t.guards))).toEqual(new Set(Object.keys(guards)));
});

test('an automatic transition leads on to another state, except that drawing a card reads it in place', () => {
  expect(
    transitions.filter(({ event, target, source }) => event === 'always' && (target ?? source) === source),
  ).toMatchObject([{ actions: ['playNextCard'] }]);
});

test('every event is checked for its form before anything reads it', () => {
  const onEvents = transitions.filter(({ event }) => !['always', 'onDone'].includes(event));
  expect(new Set(onEvents.map(({ guards }) => guards[0]))).toEqual(new Set(['wellFormed']));
});

test('COIN Control, the Ky cost and the spending floor are named in the definition, even as JSON', () => {
  const json = JSON.stringify(coupMachine.config);
  for (const name of ['hasCoinControl', 'kyRaisesCost', 'keepsSpendingFloor', 'and'])
    expect(json).toContain(`"${name}"`);
});

test('pure transition plays the Playbook round', () => {
  const [first] = initialTransition(coupMachine, playbook.position);
  const last = playbook.events.reduce(
    (snapshot, event) => transition(coupMachine, snapshot, event)[0],
    first,
  );
  expect(positionOf(last)).toEqual(readJson('fixtures/playbook-after.json'));
});

test('a provided guard changes can, whyNot and legalEvents alike', () => {
  const input = parsePosition(
    table({ cards: { played: 127 }, spaces: { hue: garrison(), kontum: { pieces: { usTroops: 1 } } } }),
  );
  const machine = coupMachine.provide({
    guards: { kyRaisesCost: () => false, hasPolice: not('hasTerrorToRemove') },
  });
  expect(viewOf(createActor(machine, { input }).getSnapshot())).toMatchObject({
    cost: 3,
    legal: [{ type: 'coupPass' }],
  });

  const actor = createActor(machine.provide({ guards: { hasPolice: () => true } }), { input }).start();
  const snapshot = actor.getSnapshot();
  expect([snapshot.status, snapshot.can(us('kontum')), whyNot(snapshot, us('kontum'))]).toEqual([
    'active',
    true,
    undefined,
  ]);
  expect(legalEvents(snapshot)).toContainEqual(us('kontum'));
});

test('a provided guard that makes the chart loop fails, and does not hang', () => {
  const machine = coupMachine.provide({
    guards: {
      cardIsCoup: () => true,
      coupIsFinal: () => false,
      roundIsAllowed: () => false,
      cardIsInPlay: () => true,
    },
    actions: { finishCard: () => undefined },
  });
  expect(initialTransition(machine, table())[0].error.message).toContain('Infinite loop');
});

test('every guard and action has a sentence of its own', () => {
  const { guards, actions } = coupMachine.implementations;
  const sentences = Object.keys({ ...guards, ...actions }).map((name) => sentenceOf(coupMachine, name));
  expect(new Set(sentences).size).toBe(sentences.length);
});
