import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf } from 'fitl-coup';
import { positions, runs } from '../helpers/arbitraries.js';
import { dice, playOut } from '../helpers/dice.js';
import { cardWaysIn, wayOf } from './drawn.js';
import { reasonsUnder } from './reasons.js';

test('no random game takes a way that is ruled out', { tags: 'long' }, () => {
  const seen = new Set();
  let cards = 0;
  const property = fc.property(positions, dice, (position, stream) => {
    const reasonsAgainst = reasonsUnder(position.rules);
    for (const way of cardWaysIn(wayOf(gameOf(playOut(position, stream).snapshot)))) {
      expect(reasonsAgainst(way), String(way)).toEqual([]);
      seen.add(String(way));
      cards++;
    }
  });
  fc.assert(property, runs(1500));
  console.log(`${cards} random cards took ${seen.size} different ways`);
  expect(seen.size).toBeGreaterThan(300);
});
