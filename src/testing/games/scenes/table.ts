import { EFFECT_CARDS } from '../../../board/card-effects.js';
import { CARDS, SIDES, titleOf } from '../../../board/cards.js';
import { PIECE_IDS, type Piece } from '../../../board/pieces.js';
import type { PositionInput } from '../../../board/position.js';
import { SPACE_IDS, SPACES, type SpaceId } from '../../../board/spaces.js';
import { holding, inEach, type Table } from './scene.js';

export const CITIES = SPACE_IDS.filter((id) => SPACES[id].kind === 'city');
export const PROVINCES = SPACE_IDS.filter(
  (id) => SPACES[id].kind === 'province' && SPACES[id].population > 0,
);

/** One of each kind of space. */
export const KINDS_OF_SPACE: readonly SpaceId[] = [
  'hue',
  'saigon',
  'quang-tri',
  'phuoc-long',
  'central-laos',
  'the-fishhook',
  'north-vietnam',
  'loc-saigon-can-tho',
];

export const isBase = (piece: Piece): boolean => piece.endsWith('Bases');
export const BASES = PIECE_IDS.filter(isBase);

export const [KHANH, YOUNG_TURKS, THIEU, FAILED_ATTEMPT] = [125, 126, 128, 129];
export const [ADSID, MEDEVAC, KOMER, MIGS, ORISKANY, MANDATE, CADRES] = [7, 15, 16, 33, 39, 86, 116];
export const [HONOLULU, GREAT_SOCIETY, TO_QUOC, APC] = [64, 73, 84, 96];

/** For each side of a card that can stay in play, its name and the part of a table that has it in play. */
export function bothSides(card: number): [name: string, table: Table][] {
  const kind = EFFECT_CARDS.find((row) => row.card === card)?.kind as 'momentum' | 'capabilities';
  const sides = kind === 'momentum' ? (CARDS[card]?.momentum ?? []) : SIDES;
  return sides.map((side) => [`${side} ${titleOf(card)}`, { [kind]: [{ card, side }] }]);
}

/** Total Econ as marked, and the US Troops out of play, unless a scene sets them. */
export const [ECON, OUT_OF_PLAY] = [11, 15];

/**
 * A table on which nothing special happens, with these parts changed. Thieu is the card in play. One Police holds each
 * City, so nothing is sabotaged, and nobody is near a win. No two tracks are equal, so that a mix-up shows.
 */
export function layTable({ cards, spaces, ...fields }: Table): PositionInput {
  return {
    cards: { played: THIEU, coupsLeft: 3, ...cards },
    aid: 13,
    patronage: 8,
    totalEcon: ECON,
    trail: 2,
    arvnResources: 20,
    nvaResources: 17,
    vcResources: 10,
    outOfPlay: { usTroops: OUT_OF_PLAY },
    ...fields,
    spaces: { ...inEach(CITIES, holding({ arvnPolice: 1 })), ...spaces },
  };
}
