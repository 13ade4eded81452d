import { describeCards } from 'fitl-coup';
import { drafted } from '../edit/draft';
import type { KeptGame } from '../game/game';
import { showing, snapshotOf } from '../page/context';
import type { RealBoard } from '../play/real-board';
import { tasksAt } from '../play/tasks';

/** What a reader gives, or nothing if it throws. */
export function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** What no schema can tell: that each spot and warning is on a line, and that the draft and the checklist can be shown. */
export const canBeShown = (game: KeptGame): boolean =>
  !!attempt(() => {
    const spots = [game, ...game.past, ...game.future].map((one) => one.spot);
    const shown = showing(game);
    const { confirmed, listed } = shown.game.realBoard as RealBoard;
    for (const board of [confirmed, listed]) tasksAt(board, snapshotOf(shown));
    describeCards(drafted(shown).position);
    return [...spots, ...(game.warnings ?? [])].every((one) => one.line < game.lines.length);
  });
