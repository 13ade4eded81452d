import type { Board } from './board.js';
import { COUP_CARDS, KY, type Side } from './cards.js';

/** The ways in which a card can change the round. The phases ask for these and never name a card. */
export interface Effects {
  /** Resources that NVA loses each time the Trail changes. */
  trailChangeCost: number;
  trailNeverDrops: true;
  pacificationCost: number;
  /** The most spaces that ARVN may pacify. */
  arvnSpaceLimit: number;
  /** VC Guerrillas that the first Agitation step in a space returns to Available. */
  agitationGuerrillas: number;
  troopCasualtiesReturn: true;
  /** Resources that NVA loses in Reset. */
  resetCost: number;
  leaderIgnored: true;
}

/** A card that changes the round. */
export interface EffectCard {
  readonly card: number;
  readonly name: string;
  readonly side: Side;
  /** The field of a position that shows the card to be in force. */
  readonly kind: 'momentum' | 'capabilities' | 'leaderFlipped';
  readonly effects: Partial<Effects>;
  /** A card that overrides this one while it is being played [5.1.2]. */
  readonly yieldsTo?: number;
}

/** Every card that changes the round. Any other momentum or capability is carried along. */
// prettier-ignore
export const EFFECT_CARDS: readonly EffectCard[] = [
  { card: 7, name: 'ADSID', side: 'unshaded', kind: 'momentum', effects: { trailChangeCost: 6 } },
  { card: 15, name: 'Medevac', side: 'unshaded', kind: 'momentum', effects: { troopCasualtiesReturn: true } },
  { card: 16, name: 'Blowtorch Komer', side: 'unshaded', kind: 'momentum', effects: { pacificationCost: 1 }, yieldsTo: KY },
  { card: 39, name: 'Oriskany', side: 'shaded', kind: 'momentum', effects: { trailNeverDrops: true } },
  { card: 33, name: 'MiGs', side: 'unshaded', kind: 'capabilities', effects: { resetCost: 6 } },
  { card: 86, name: 'Mandate of Heaven', side: 'shaded', kind: 'capabilities', effects: { arvnSpaceLimit: 1 } },
  { card: 116, name: 'Cadres', side: 'unshaded', kind: 'capabilities', effects: { agitationGuerrillas: 2 } },
  { card: 97, name: 'Brinks Hotel', side: 'unshaded', kind: 'leaderFlipped', effects: { leaderIgnored: true } },
];

/** An effect in force, and the card that it comes from. */
export interface Effect<Value> {
  readonly card: number;
  readonly value: Value;
}

function inForce(board: Board, { card, side, kind, yieldsTo }: EffectCard): boolean {
  if (board.cards.played === yieldsTo) return false;
  if (kind === 'leaderFlipped') return board.leaderFlipped;
  return board[kind].some((held) => held.card === card && held.side === side);
}

export function effectOf<Name extends keyof Effects>(
  board: Board,
  name: Name,
): Effect<Effects[Name]> | undefined {
  const source = EFFECT_CARDS.find((card) => name in card.effects && inForce(board, card));
  return source && { card: source.card, value: source.effects[name] as Effects[Name] };
}

/** The card that gives this effect, if it is in force. */
export const cardBehind = (board: Board, name: keyof Effects): number | null =>
  effectOf(board, name)?.card ?? null;

/** The cards that go by name: the Coup cards, and those with effects. */
export const CARD_NAMES: ReadonlyMap<number, string> = new Map([
  ...Object.entries(COUP_CARDS).map(([card, name]) => [Number(card), name] as const),
  ...EFFECT_CARDS.map(({ card, name }) => [card, name] as const),
]);

/** A card as the trace names it, such as `Blowtorch Komer (16)` or `card 40`. */
export function cardName(card: number): string {
  const name = CARD_NAMES.get(card);
  return name ? `${name} (${card})` : `card ${card}`;
}
