import { gameOf, resume, whyNot } from 'fitl-coup';
import { suggest } from 'fitl-coup/advice';

// What both servers decide for one seat.

const acts = (snapshot, seat) => snapshot?.hasTag(seat?.toLowerCase());
const isAway = (snapshot, away) => away.some((seat) => acts(snapshot, seat));

/** The rest of the step, if the seat that acts is away. These follow the package's own aims, not the printed bots'. */
export const movesIfAway = (snapshot, away) => (isAway(snapshot, away) && suggest(snapshot)?.events) || [];

/** The moment before the last move that a player made. The moves of absent seats since then go with it. */
export function undone(snapshot, away) {
  const game = gameOf(snapshot);
  if (game.events.length === 0) return undefined;
  const before = resume(
    { ...game, events: game.events.slice(0, -1) },
    { machine: snapshot.machine },
  ).snapshot;
  return isAway(before, away) ? undone(before, away) : before;
}

/**
 * Why the seat may not make this request, if it may not. A request repeats the `at` that it had seen. That is new after
 * every change, an undo too, so a retry does nothing however late it comes.
 */
export function objection({ snapshot, at }, seat, { at: seen, undo, move }, away) {
  if (seen !== at) return 'The game has moved on. Look again.';
  if (!undo) return acts(snapshot, seat) ? whyNot(snapshot, move)?.message : 'It is not your turn.';
  return acts(undone(snapshot, away), seat) ? undefined : 'The last move is not yours.';
}
