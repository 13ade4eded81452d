import { toPosition, type Board } from '../../../board/board.js';
import { isCoupCard } from '../../../board/cards.js';
import type { CoupSnapshot } from '../../../machines/index.js';
import type { EventType } from '../../../state/events.js';
import type { EntryDetails } from '../../../trace/details.js';
import { itemsOf } from '../../../trace/log.js';
import { boardBefore } from '../playthrough.js';
import type { Path } from '../walks/paths.js';

/** What is known of a game since its last Event card ended, to tell its circumstances by. */
export interface Facts {
  /** The table as it was then, and as it is now. */
  start: Board;
  board: Board;
  /** The types of the trace entries since then, and of the moves. */
  entries: readonly EntryDetails['type'][];
  moves: readonly EventType[];
  /** The types of the entries before then. */
  earlierEntries: readonly EntryDetails['type'][];
}

/** A game's facts, and a way to take its earlier cards out of it. */
export function factsOf(snapshot: CoupSnapshot): { facts: Facts; lastCard: (game: Path) => Path } {
  const { board, log, events } = snapshot.context;
  const details = itemsOf(log).map((entry) => entry.details);
  const types = details.map(({ type }) => type);
  const ended = details.findLastIndex((one) => one.type === 'cardFinished' && !isCoupCard(one.card));
  const begun = ended + (ended >= 0 && types[ended + 1] === 'cardPlayed' ? 2 : 1);
  const start = boardBefore(snapshot, begun);
  const all = itemsOf(events);
  const moves = all.slice(all.findLastIndex(({ type }) => type === 'endCard') + 1);
  return {
    facts: {
      start,
      board,
      entries: types.slice(begun),
      moves: moves.map(({ type }) => type),
      earlierEntries: types.slice(0, begun),
    },
    lastCard: (game) => ({ ...game, position: toPosition(start), events: moves }),
  };
}
