import { lineOf, type KeptGame, type Line, type Warning } from './game';
import { sharedMoves } from './timeline';

/** The stored warnings about moves of the present line, wherever those were first played. */
export const warningsOf = (game: KeptGame): Warning[] =>
  (game.warnings ?? []).filter(
    ({ line, cursor }) => sharedMoves(game.lines[line] as Line, lineOf(game)) >= cursor,
  );

/** Records that the player has chosen to keep the moves. */
export const withWarningSeen = (game: KeptGame, seen: Warning): KeptGame => ({
  ...game,
  warnings: [...(game.warnings ?? []).filter((warning) => warning !== seen), { ...seen, isSeen: true }],
});
