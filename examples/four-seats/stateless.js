import { gameOf, roundMachine } from 'fitl-coup';
import { initialTransition, transition } from 'xstate';
import { objection, screenOf, undone } from './seat.js';

/**
 * One request, for a server that keeps nothing in memory: read the game from your store, call this, and store the
 * `game` that comes back. With no `move` and no `undo`, it only looks.
 */
export function handle(game, seat, asked = {}) {
  const [snapshot] = initialTransition(roundMachine, game);
  if (!asked.move && !asked.undo) return { game, screen: screenOf(snapshot, seat, asked.picked) };
  const error = objection(snapshot, seat, asked);
  if (error) return { game, error };
  const [next] = asked.undo
    ? initialTransition(roundMachine, undone(game))
    : transition(roundMachine, snapshot, asked.move);
  return { game: gameOf(next), screen: screenOf(next, seat) };
}
