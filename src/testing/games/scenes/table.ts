import { EFFECT_CARDS } from '../../../board/card-effects.js';
import { CARDS, SIDES, titleOf } from '../../../board/cards.js';
import { PIECE_IDS, type Piece } from '../../../board/pieces.js';
import { PLAIN_TABLE } from '../../../board/plain-table.js';
import type { PositionInput } from '../../../board/position.js';
import { SPACE_IDS, SPACES, type SpaceId } from '../../../board/spaces.js';
import { shallowCopy } from '../../../board/values.js';
import type { Table } from './scene.js';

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
export const [ECON, OUT_OF_PLAY] = [PLAIN_TABLE.totalEcon, PLAIN_TABLE.outOfPlay.usTroops];

/** The plain table, with these parts changed. */
export const layTable = ({ cards, spaces, ...fields }: Table): PositionInput =>
  Object.assign(shallowCopy(PLAIN_TABLE), fields, {
    cards: { ...PLAIN_TABLE.cards, ...cards },
    spaces: Object.assign(shallowCopy(PLAIN_TABLE.spaces), spaces),
  });
