import { CARD_NUMBERS, cardName, isCoupCard } from '../board/cards.js';
import { InputError } from '../board/input-error.js';
import { quoted } from '../board/phrases.js';
import type { Position, PositionInput } from '../board/position.js';
import { parsePosition } from '../board/validate.js';

const badCard = (message: string): InputError => new InputError([{ path: 'card', message }]);

function dealt(position: PositionInput, played: number, upcoming: number[], rounds?: number): Position {
  const cards = { played, upcoming, coupsLeft: position.cards?.coupsLeft, consecutiveCoupRounds: rounds };
  return parsePosition({ ...position, cards });
}

/**
 * The table with this card played and that one showing, for a host that owns the deck.
 * @throws {InputError} if that is no possible table, as with a card that is in the leader box, or if it would cut a round
 * short or take the place of one.
 */
export function dealCard(position: PositionInput, card: number, next?: number | null): Position {
  if (!card) throw badCard(`must be a card, not ${quoted(card)}`);
  const { played, consecutiveCoupRounds } = parsePosition(position).cards;
  if (isCoupCard(played) && !isCoupCard(card))
    throw badCard(
      `cannot be dealt over ${cardName(played as number)}, which has not been played: give the table to roundMachine first`,
    );
  // An Event card ends a run of rounds [6.0], whether it is dealt now or is still on the table.
  const runGoesOn = isCoupCard(card) && (!played || isCoupCard(played));
  return dealt(position, card, [next ?? []].flat(), runGoesOn ? consecutiveCoupRounds : 0);
}

/**
 * The table with a Coup card in play, and a round due. The default card is the next Coup card in sight, or else the
 * first that is not in the leader box.
 * @throws {InputError} if the position is invalid, or cannot take that card.
 */
export function withCoupCard(given: PositionInput, card?: number): Position {
  const position = parsePosition(given);
  const { cards, leaders } = position;
  const isToCome = (one: number | null): boolean => isCoupCard(one) && !leaders.includes(one as number);
  const played = card ?? ([cards.played, ...cards.upcoming, ...CARD_NUMBERS].find(isToCome) as number);
  if (!CARD_NUMBERS.includes(played) || !isCoupCard(played))
    throw badCard(`must be a Coup card, 125 to 130, not ${quoted(played)}`);
  if (!isToCome(played)) throw badCard(`${cardName(played)} is already in the leader box`);
  return dealt(
    position,
    played,
    cards.upcoming.filter((next) => next !== played),
  );
}
