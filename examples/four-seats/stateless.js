import { gameOf, roundMachine } from 'fitl-coup';
import { initialTransition, transition } from 'xstate';
import { movesIfAway, objection, undone } from './seat.js';

const take = (snapshot, move) => transition(roundMachine, snapshot, move)[0];

function afterAwaySeats(snapshot, away) {
  const moves = movesIfAway(snapshot, away);
  return moves.length ? afterAwaySeats(moves.reduce(take, snapshot), away) : snapshot;
}

/**
 * One request, for a server that keeps nothing in memory: read `{ at, game }` from your store, call this, and store and
 * send what comes back, unless it is an `error`. With no `move` and no `undo`, it only looks. `away` lists the seats
 * that nobody is in.
 */
export function handle({ at = 0, game }, seat, asked = {}, away = []) {
  const snapshot = afterAwaySeats(initialTransition(roundMachine, game)[0], away);
  if (!asked.move && !asked.undo) return { at, game: gameOf(snapshot) };
  const error = objection({ snapshot, at }, seat, asked, away);
  if (error) return { error };
  const next = asked.undo ? undone(snapshot, away) : afterAwaySeats(take(snapshot, asked.move), away);
  return { at: at + 1, game: gameOf(next) };
}
