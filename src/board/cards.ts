import { CAPABILITIES, MOMENTUM, TITLES } from './deck.js';
import { FACTIONS, type Faction } from './factions.js';

export const LAST_EVENT_CARD = 124;
export const LAST_CARD = TITLES.length;
export const KY = 127;

export const SIDES = ['unshaded', 'shaded'] as const;
/** Which of an Event card's two texts was played. */
export type Side = (typeof SIDES)[number];

/** A card of the deck. */
export interface Card {
  readonly title: string;
  /** The sides that stay in play until the next Coup Round. */
  readonly momentum: readonly Side[];
  /** The faction whose capability it is, on either side. */
  readonly capability: Faction | null;
}

export const CARD_NUMBERS = TITLES.map((_, index) => index + 1);

/** The 130 cards, by number. */
export const CARDS: Readonly<Record<number, Card>> = Object.fromEntries(
  TITLES.map((title, index) => {
    const card = index + 1;
    const momentum = SIDES.filter((side) => MOMENTUM[side].includes(card));
    const capability = FACTIONS.find((faction) => CAPABILITIES[faction].includes(card)) ?? null;
    return [card, { title, momentum, capability }];
  }),
);

/** A momentum or capability card, and the side that was played. */
export interface CardInPlay {
  readonly card: number;
  readonly side: Side;
}

export const titleOf = (card: number): string => CARDS[card]?.title ?? 'card';

/** A card as the trace names it, such as `Blowtorch Komer (16)`. */
export const cardName = (card: number): string => `${titleOf(card)} (${card})`;

export const isCoupCard = (card: number | null | undefined): boolean => (card ?? 0) > LAST_EVENT_CARD;
export const isFailedAttempt = (card: number): boolean => titleOf(card) === 'Failed Attempt';

/** The titles of the Coup cards, by number. */
export const COUP_CARDS: Readonly<Record<number, string>> = Object.fromEntries(
  CARD_NUMBERS.filter(isCoupCard).map((card) => [card, titleOf(card)]),
);

export const COUP_CARD_COUNT = LAST_CARD - LAST_EVENT_CARD;
