import { toBoard, toPosition } from '../board/board.js';
import { isCoupCard } from '../board/cards.js';
import { withChanges, boardChanges, type Change } from '../board/changes.js';
import { InputError } from '../board/input-error.js';
import type { Position, PositionInput } from '../board/position.js';
import { parsePosition } from '../board/validate.js';
import { copy } from '../board/values.js';
import { quoted } from '../board/phrases.js';

/** The table after the `changes` of a trace entry or a preview, for animation. The given one stays as it was. */
export const applyChanges = (position: PositionInput, changes: readonly Change[]): Position =>
  toPosition(withChanges(toBoard(position), changes));

/** The changes that make one table of another. Neither is checked, so either may be a table that is still being entered. */
export const changesBetween = (before: PositionInput, after: PositionInput): Change[] =>
  copy(boardChanges(toBoard(before), toBoard(after)));

/**
 * The table with this card played and that one showing, for a host that owns the deck.
 * @throws {InputError} if that is no possible table, as with a card that is in the leader box.
 */
export function dealCard(position: PositionInput, card: number, next?: number | null): Position {
  if (!card) throw new InputError([{ path: 'card', message: `must be a card, not ${quoted(card)}` }]);
  const { played, coupsLeft, consecutiveCoupRounds } = position.cards ?? {};
  // An Event card ends a run of rounds [6.0], whether it is dealt now or is still on the table.
  const runGoesOn = isCoupCard(card) && (!played || isCoupCard(played));
  const cards = {
    played: card,
    upcoming: next === undefined || next === null ? [] : [next],
    coupsLeft,
    consecutiveCoupRounds: runGoesOn ? consecutiveCoupRounds : 0,
  };
  return parsePosition({ ...position, cards });
}
