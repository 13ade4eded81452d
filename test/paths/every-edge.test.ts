import { expect, test } from 'vitest';
import { legalEvents, playbook, scenarios } from 'fitl-coup';
import { countPaths, graphOf } from 'fitl-coup/testing';
import { TO } from '../helpers/games.js';
import { assertSameBoard, assertSameMoves, assertSound } from '../helpers/referee.js';
import * as oracle from '../oracle/index.js';

/** Checks every state and edge against the oracle, and counts the paths over the adjacency map. */
function checkEveryEdge(walk) {
  const states = graphOf(walk);
  const expected = new Map([
    [states[0], (walk.after ?? []).reduce(oracle.next, oracle.start(walk.position))],
  ]);
  for (const state of states) {
    assertSound(expected.get(state), state.snapshot);
    for (const { event, to } of state.edges) {
      const next = oracle.next(expected.get(state), event);
      if (!expected.has(to)) expected.set(to, next);
      else {
        // Two ways into one state must have the same future, or the state key is too coarse.
        assertSameBoard(next, to.snapshot);
        assertSameMoves(next, legalEvents(to.snapshot));
      }
    }
  }
  const counts = new Map();
  const pathsFrom = (state) => {
    if (!counts.has(state))
      counts.set(state, state.isEnd ? 1n : state.edges.reduce((sum, { to }) => sum + pathsFrom(to), 0n));
    return counts.get(state);
  };
  return pathsFrom(states[0]);
}

test("the Playbook's Support Phase", { tags: 'long' }, () => {
  expect(checkEveryEdge({ position: playbook.position, until: 'redeployARVNTroops' })).toBe(932_945n);
});

const onCoup = (position, played) => ({ ...position, cards: { ...position.cards, played } });
const short = onCoup(scenarios.short, 128);
const from = (origin) => (legal) => legal.filter((event) => [undefined, origin].includes(event.from));

// prettier-ignore
test.each([
  ['desertion in the Short scenario', { position: onCoup(scenarios.short, 129), until: 'pacifyUS' }],
  ['Agitation in the Short scenario', { position: short, after: TO.agitateVC, until: 'redeployARVNTroops' }],
  ["the Playbook's forced ARVN Troops", { position: playbook.position, after: playbook.events.slice(0, 11), until: 'redeployARVNPolice', choose: from('binh-dinh') }],
  ["the Playbook's NVA Troops", { position: playbook.position, after: playbook.events.slice(0, 16), until: 'commitment' }],
])('%s', (_, walk) => {
  expect(checkEveryEdge(walk)).toBe(countPaths(walk).paths);
});

test("the Playbook's Commitment from Pleiku", { tags: 'long' }, () => {
  const after = playbook.events.slice(0, 18);
  const walk = { position: playbook.position, after, until: 'eventCard', choose: from('pleiku') };
  expect(checkEveryEdge(walk)).toBe(countPaths(walk).paths);
});
