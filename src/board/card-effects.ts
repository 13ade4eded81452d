import { KY, titleOf, type Side } from './cards.js';
import type { Position } from './position.js';

/** The ways in which an Event card can change the round. Guards and actions ask for these, and name no Event card. */
export interface CardEffects {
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
  readonly effects: Partial<CardEffects>;
  /** A card that overrides this one while it is being played [5.1.2]. */
  readonly yieldsTo?: number;
}

// prettier-ignore
const ROWS: Omit<EffectCard, 'name'>[] = [
  { card: 7, side: 'unshaded', kind: 'momentum', effects: { trailChangeCost: 6 } }, // ADSID
  { card: 15, side: 'unshaded', kind: 'momentum', effects: { troopCasualtiesReturn: true } }, // Medevac
  { card: 16, side: 'unshaded', kind: 'momentum', effects: { pacificationCost: 1 }, yieldsTo: KY }, // Blowtorch Komer
  { card: 39, side: 'shaded', kind: 'momentum', effects: { trailNeverDrops: true } }, // Oriskany
  { card: 33, side: 'unshaded', kind: 'capabilities', effects: { resetCost: 6 } }, // MiGs
  { card: 86, side: 'shaded', kind: 'capabilities', effects: { arvnSpaceLimit: 1 } }, // Mandate of Heaven
  { card: 116, side: 'unshaded', kind: 'capabilities', effects: { agitationGuerrillas: 2 } }, // Cadres
  { card: 97, side: 'unshaded', kind: 'leaderFlipped', effects: { leaderIgnored: true } }, // Brinks Hotel
];

/** Every card that changes the round. Any other momentum or capability is carried along. */
export const EFFECT_CARDS: readonly EffectCard[] = ROWS.map((row) => ({ ...row, name: titleOf(row.card) }));

/** An effect in force, and the card that it comes from. */
export interface Effect<Value> {
  readonly card: number;
  readonly value: Value;
}

type CardsOnTable = Pick<Position, 'cards' | EffectCard['kind']>;

function inForce(board: CardsOnTable, { card, side, kind, yieldsTo }: EffectCard): boolean {
  if (board.cards.played === yieldsTo) return false;
  if (kind === 'leaderFlipped') return board.leaderFlipped;
  return board[kind].some((held) => held.card === card && held.side === side);
}

export function effectOf<Name extends keyof CardEffects>(
  board: CardsOnTable,
  name: Name,
): Effect<CardEffects[Name]> | undefined {
  const source = EFFECT_CARDS.find((card) => name in card.effects && inForce(board, card));
  return source && { card: source.card, value: source.effects[name] as CardEffects[Name] };
}

/** The card that gives this effect, if it is in force. */
export const cardBehind = (board: CardsOnTable, name: keyof CardEffects): number | null =>
  effectOf(board, name)?.card ?? null;
