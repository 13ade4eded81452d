export const LAST_EVENT_CARD = 124;
export const LAST_CARD = 130;
export const KY = 127;

const FAILED_ATTEMPT = 'Failed Attempt';

/** The Coup cards, by number. */
export const COUP_CARDS: Readonly<Record<number, string>> = {
  125: 'Nguyen Khanh',
  126: 'Young Turks',
  [KY]: 'Nguyen Cao Ky',
  128: 'Nguyen Van Thieu',
  129: FAILED_ATTEMPT,
  130: FAILED_ATTEMPT,
};

export const COUP_CARD_COUNT = Object.keys(COUP_CARDS).length;

export const SIDES = ['unshaded', 'shaded'] as const;
export type Side = (typeof SIDES)[number];

/** A momentum or capability card, and the side that was played. */
export interface CardInPlay {
  readonly card: number;
  readonly side: Side;
}

export const isCoupCard = (card: number | null | undefined): boolean => (card ?? 0) > LAST_EVENT_CARD;
export const isFailedAttempt = (card: number): boolean => COUP_CARDS[card] === FAILED_ATTEMPT;
