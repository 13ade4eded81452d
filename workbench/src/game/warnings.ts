import { lineOf, type KeptGame, type Line, type Warning } from './game';
import { sharedMoves } from './timeline';

/** The warnings about moves of the present line, wherever those were first played. */
export const warningsOf = (game: KeptGame): Warning[] =>
  (game.warnings ?? []).filter(
    ({ line, cursor }) => sharedMoves(game.lines[line] as Line, lineOf(game)) >= cursor,
  );

/** Keeps a warning about the moves that are marked as new, unless they have one. */
export function withWarning(game: KeptGame, words: string): KeptGame {
  const { line, cursor, since } = game.spot;
  if (warningsOf(game).some((warning) => warning.cursor === cursor)) return game;
  return { ...game, warnings: [...(game.warnings ?? []), { line, cursor, since, words }] };
}

export const withWarningSeen = (game: KeptGame, seen: Warning): KeptGame => ({
  ...game,
  warnings: game.warnings?.map((warning) => (warning === seen ? { ...warning, isSeen: true } : warning)),
});
