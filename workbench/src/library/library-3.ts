import { censusOf } from 'fitl-coup';
import { tableToEdit } from '../edit/correct';
import type { Values } from '../edit/values';
import { lineOf, withSteps, type UndoEntry, type KeptGame, type Line } from '../game/game';
import { recordOf, timelineOf, tableAt } from '../game/timeline';
import type { BoardState, RealBoard } from '../play/real-board';
import { carried } from './carry';
import { fromLibrary4 } from './library-4';

// Migrates a game of library version 3, which differs from version 4 in three ways:
// - In mid-round, a draft held values of the present table, and not of the table when the card came up.
// - A correction was marked on its line, and not on its entry for Undo.
// - The real board had no victory markers.

export type Library3Game = Omit<KeptGame, 'version'> & { version: 3 };

function draftOf(game: KeptGame): KeptGame['draft'] {
  if (!game.draft) return undefined;
  const timeline = timelineOf(lineOf(game));
  const { cursor } = game.spot;
  return withSteps(game.draft, (step: Values) =>
    carried(step, tableAt(timeline, cursor), tableToEdit(timeline, cursor)),
  );
}

const withScores = (board: BoardState): BoardState => ({ ...board, scores: censusOf(board.position).scores });

const realBoardOf = ({ confirmed, listed }: RealBoard): RealBoard => ({
  confirmed: withScores(confirmed),
  listed: withScores(listed),
});

export function fromLibrary3(old: Library3Game): KeptGame {
  const game = fromLibrary4({ ...old, version: 4 });
  const isCorrection = ({ words, spot }: UndoEntry): boolean =>
    !!old.lines[spot.line]?.name.startsWith(`Before “${words}”`);
  return {
    ...game,
    past: old.past.map((entry) => (isCorrection(entry) ? { ...entry, isCorrection: true } : entry)),
    lines: game.lines.map(({ name, parent, partedAt, ...record }): Line => ({
      name,
      parent,
      partedAt,
      ...recordOf(record),
    })),
    draft: draftOf(game),
    realBoard: old.realBoard && realBoardOf(old.realBoard),
  };
}
