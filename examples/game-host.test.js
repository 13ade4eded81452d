import { positionOf } from 'fitl-coup';
import { allWays, testPaths } from 'fitl-coup/testing';
import { test } from 'vitest';
import { start } from './game-host.ts';

/** The actor that takes a move now, and the event that it knows the move by. */
function route(game, move) {
  const { children, context } = game.getSnapshot();
  if (children.round) return [children.round, move];
  return [game, move.type === 'endCard' ? { type: 'eventPlayed', table: context.table } : move];
}

const adapter = {
  // The path's cards go on top of the host's own deck.
  start: (table) => start({ table, deck: [table.cards.played, ...table.cards.upcoming, 17, 18] }, () => {}),
  accepts(game, move) {
    const [actor, event] = route(game, move);
    return actor.getSnapshot().can(event);
  },
  send(game, move) {
    const [actor, event] = route(game, move);
    actor.send(event);
  },
  position(game) {
    const { children, context } = game.getSnapshot();
    return children.round ? positionOf(children.round.getSnapshot()) : context.table;
  },
  ranking: (game) => game.getSnapshot().context.result?.ranking,
};

test('the host plays every way through a card', () => testPaths(allWays(), adapter), 120_000);
