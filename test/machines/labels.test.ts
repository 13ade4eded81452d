import { describe, expect, test } from 'vitest';
import { checkGuards, coupMachine, PHASES, roundMachine, viewOf } from 'fitl-coup';
import { arvn, at, borrow, garrison, shaded, table, TO, unshaded, vc } from '../helpers/games.js';

// What the chart says of itself, for pictures and screens.

const statesIn = (node) => [node, ...Object.values(node.states).flatMap(statesIn)];

describe.each([coupMachine, roundMachine])('in $id', (machine) => {
  const states = statesIn(machine.root);

  test('every state has a rule and a sentence', () => {
    for (const { id, meta } of states)
      expect(`${meta.rule} ${meta.text}`, id).toMatch(/^\d[\d.]* [A-Z].*\.$/);
  });

  test('each of the six phases is marked as itself', () => {
    const phases = states.filter(({ parent, meta }) => parent?.key === 'coupRound' && 'phase' in meta);
    expect(phases.map(({ meta }) => meta.phase)).toEqual(Object.keys(PHASES).slice(1));
  });
});

test('a list of guards has their names in its own, which is all that some inspectors show', () => {
  const { always } = statesIn(coupMachine.root).find(({ key }) => key === 'pacificationCost');
  expect(always[1].guard.name).toBe('and(kyRaisesCost, leaderIsIgnored)');
});

test.each([
  ['withinCardLimit', shaded(86), TO.pacifyARVN, arvn('hue')],
  ['hasGuerrillasForCard', unshaded(116), TO.agitateVC, vc('pleiku')],
])('%s applies only while its card is in play', (name, card, before, event) => {
  const spaces = { hue: garrison(), pleiku: { pieces: { vcUndergroundGuerrillas: 2 } } };
  const checkWith = (capabilities) =>
    checkGuards(at(table({ capabilities, spaces }), before), event).find(({ guard }) => guard === name);
  expect(checkWith(card)).toEqual({ guard: name, holds: true });
  expect(checkWith([])).toEqual({ guard: name, holds: true, applies: false });
});

test('the question speaks of Total Econ only where US pays', () => {
  expect(viewOf(at(table())).question).toContain('Total Econ');
  expect(viewOf(at(table({ cards: { played: 96 } }), borrow())).question).not.toContain('Total Econ');
});
