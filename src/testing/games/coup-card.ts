import { CARD_NUMBERS, isCoupCard } from '../../board/cards.js';
import { InputError } from '../../board/input-error.js';
import type { Position, PositionInput } from '../../board/position.js';
import { parsePosition } from '../../board/validate.js';
import { quoted } from '../../board/phrases.js';

/**
 * The table with a Coup card in play, and a round due. The default card is the next Coup card in sight, or else the
 * first that is not in the leader box.
 * @throws {InputError} if the position is invalid, or cannot take that card.
 */
export function withCoupCard(given: PositionInput, card?: number): Position {
  const position = parsePosition(given);
  const { cards, leaders } = position;
  const played =
    card ??
    [cards.played, ...cards.upcoming, ...CARD_NUMBERS].find(
      (one) => isCoupCard(one) && !leaders.includes(one as number),
    );
  if (!isCoupCard(played) || leaders.includes(played as number)) {
    throw new InputError([
      { path: 'card', message: `must be a Coup card that is not in the leader box, not ${quoted(played)}` },
    ]);
  }
  const upcoming = cards.upcoming.filter((next) => next !== played);
  return parsePosition({ ...position, cards: { ...cards, played, upcoming, consecutiveCoupRounds: 0 } });
}
