import { choicesOf, describeEvent, gameOf, placeName, previewOf, resume, viewOf, whyNot } from 'fitl-coup';

// What both servers say to one seat.

/** All that the seat's screen shows. It has choices only on its turn. */
export function screenOf(snapshot, seat, picked) {
  const { acts, question, scores, trace, result } = viewOf(snapshot);
  const { pick, places = [], moves = [] } = snapshot.hasTag(seat) ? choicesOf(snapshot, picked) : {};
  return {
    at: gameOf(snapshot).events.length,
    ...{ acts, question, scores, result, pick },
    story: trace.map(({ text }) => text),
    places: places.map((id) => ({ id, name: placeName(id) })),
    moves: moves.map((event) => ({
      event,
      label: describeEvent(event),
      hint: previewOf(snapshot, event).text,
    })),
  };
}

/** The game without its last move. */
export const undone = (game) => ({ ...game, events: game.events.slice(0, -1) });

/** Why the seat may not make this request, if it may not. `at` is that of its screen, so a retry does nothing. */
export function objection(snapshot, seat, { at, undo, move }) {
  const game = gameOf(snapshot);
  if (at !== game.events.length) return 'The game has moved on. Look again.';
  if (!undo) return snapshot.hasTag(seat) ? whyNot(snapshot, move)?.message : 'It is not your turn.';
  const before = resume(undone(game), { machine: snapshot.machine }).snapshot;
  return at > 0 && before.hasTag(seat) ? undefined : 'The last move is not yours.';
}
