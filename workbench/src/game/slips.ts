import { lineOf, type KeptGame, type Line } from './game';
import { hasGivenName } from './lines';
import { typeOf } from './missing-choice';

/**
 * The game without an edit that Undo has just taken back, for another edit to take its place. Otherwise each slip would come
 * back as a move not yet played, or stay as a line. An edit that a move was played after is no slip.
 */
export function withoutSlip(game: KeptGame): KeptGame {
  const { lines, spot, past, future } = game;
  const [undone] = future;
  if (!undone) return game;
  const slipped = undone.spot.line;
  if (undone.isCorrection && future.length === 1) {
    const isKept =
      hasGivenName(lines[slipped] as Line, undone.words) || lines.some(({ parent }) => parent === slipped);
    return isKept ? game : { ...game, spot: { ...spot, deleted: [...spot.deleted, slipped] } };
  }
  const line = lineOf(game);
  const isSlip =
    line.events.slice(spot.cursor).every((event) => typeOf(event) === 'editTable') &&
    // Undo must still be able to go back to each spot that the game has stood at.
    past.every((entry) => entry.spot.line !== spot.line || entry.spot.cursor <= spot.cursor);
  return isSlip
    ? { ...game, lines: lines.with(spot.line, { ...line, events: line.events.slice(0, spot.cursor) }) }
    : game;
}
