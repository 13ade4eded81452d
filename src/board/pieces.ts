import { pairOf, type Faction } from './factions.js';

/** Each kind of piece, with its owner and its printed name in the plural. */
export const PIECES = {
  usTroops: { faction: 'us', name: 'US Troops' },
  usBases: { faction: 'us', name: 'US Bases' },
  usUndergroundIrregulars: { faction: 'us', name: 'US Underground Irregulars' },
  usActiveIrregulars: { faction: 'us', name: 'US Active Irregulars' },
  arvnTroops: { faction: 'arvn', name: 'ARVN Troops' },
  arvnPolice: { faction: 'arvn', name: 'ARVN Police' },
  arvnBases: { faction: 'arvn', name: 'ARVN Bases' },
  arvnUndergroundRangers: { faction: 'arvn', name: 'ARVN Underground Rangers' },
  arvnActiveRangers: { faction: 'arvn', name: 'ARVN Active Rangers' },
  nvaTroops: { faction: 'nva', name: 'NVA Troops' },
  nvaUndergroundGuerrillas: { faction: 'nva', name: 'NVA Underground Guerrillas' },
  nvaActiveGuerrillas: { faction: 'nva', name: 'NVA Active Guerrillas' },
  nvaBases: { faction: 'nva', name: 'NVA Bases' },
  nvaTunneledBases: { faction: 'nva', name: 'NVA Tunneled Bases' },
  vcUndergroundGuerrillas: { faction: 'vc', name: 'VC Underground Guerrillas' },
  vcActiveGuerrillas: { faction: 'vc', name: 'VC Active Guerrillas' },
  vcBases: { faction: 'vc', name: 'VC Bases' },
  vcTunneledBases: { faction: 'vc', name: 'VC Tunneled Bases' },
} as const satisfies Record<string, { faction: Faction; name: string }>;

/** A kind of piece, by its name in a position. */
export type Piece = keyof typeof PIECES;
export type Pieces = Readonly<Record<Piece, number>>;

/** Counts of pieces, with zeros left out. */
export type PieceCounts = Partial<Record<Piece, number>>;

/** Every kind of piece, in the order that positions are written. */
export const PIECE_IDS = Object.keys(PIECES) as readonly Piece[];
export const COIN_PIECES = PIECE_IDS.filter((piece) => pairOf(PIECES[piece].faction) === 'coin');

/** The pieces that each box can hold. Détente sends NVA Troops out of play. */
export const BOX_PIECES: Readonly<Record<'casualties' | 'outOfPlay', readonly Piece[]>> = {
  casualties: PIECE_IDS.filter((piece) => PIECES[piece].faction === 'us'),
  outOfPlay: [...COIN_PIECES, 'nvaTroops'],
};

/** The pieces in the box. The kinds that share a pool are two sides of the same piece. */
export const POOLS = {
  'US Troops': { size: 40, pieces: ['usTroops'] },
  'US Bases': { size: 6, pieces: ['usBases'] },
  'US Irregulars': { size: 6, pieces: ['usUndergroundIrregulars', 'usActiveIrregulars'] },
  'ARVN Troops': { size: 30, pieces: ['arvnTroops'] },
  'ARVN Police': { size: 30, pieces: ['arvnPolice'] },
  'ARVN Bases': { size: 3, pieces: ['arvnBases'] },
  'ARVN Rangers': { size: 6, pieces: ['arvnUndergroundRangers', 'arvnActiveRangers'] },
  'NVA Troops': { size: 40, pieces: ['nvaTroops'] },
  'NVA Guerrillas': { size: 20, pieces: ['nvaUndergroundGuerrillas', 'nvaActiveGuerrillas'] },
  'NVA Bases': { size: 9, pieces: ['nvaBases', 'nvaTunneledBases'] },
  'VC Guerrillas': { size: 30, pieces: ['vcUndergroundGuerrillas', 'vcActiveGuerrillas'] },
  'VC Bases': { size: 9, pieces: ['vcBases', 'vcTunneledBases'] },
} as const satisfies Record<string, { size: number; pieces: readonly Piece[] }>;

/** A stock of pieces, by its printed name. */
export type Pool = keyof typeof POOLS;
export const POOL_NAMES = Object.keys(POOLS) as readonly Pool[];

/** Stacking [1.4.2]. */
export const MAX_BASES = 2;

export const arvnCubes = (p: Pieces): number => p.arvnTroops + p.arvnPolice;
export const coinBases = (p: Pieces): number => p.usBases + p.arvnBases;
export const nvaBases = (p: Pieces): number => p.nvaBases + p.nvaTunneledBases;
export const vcBases = (p: Pieces): number => p.vcBases + p.vcTunneledBases;
export const bases = (p: Pieces): number => coinBases(p) + nvaBases(p) + vcBases(p);
const nvaGuerrillas = (p: Pieces): number => p.nvaUndergroundGuerrillas + p.nvaActiveGuerrillas;
export const vcGuerrillas = (p: Pieces): number => p.vcUndergroundGuerrillas + p.vcActiveGuerrillas;
export const guerrillas = (p: Pieces): number => nvaGuerrillas(p) + vcGuerrillas(p);
export const nvaPieces = (p: Pieces): number => p.nvaTroops + nvaGuerrillas(p) + nvaBases(p);
export const vcPieces = (p: Pieces): number => vcGuerrillas(p) + vcBases(p);
export const insurgentPieces = (p: Pieces): number => nvaPieces(p) + vcPieces(p);

export const activePieces = (p: Pieces): number =>
  p.usActiveIrregulars + p.arvnActiveRangers + p.nvaActiveGuerrillas + p.vcActiveGuerrillas;

export function coinPieces(p: Pieces): number {
  const irregulars = p.usUndergroundIrregulars + p.usActiveIrregulars;
  const rangers = p.arvnUndergroundRangers + p.arvnActiveRangers;
  return p.usTroops + irregulars + arvnCubes(p) + rangers + coinBases(p);
}

/** The non-zero counts of the given kinds. */
export function countsOf(pieces: PieceCounts, kinds: readonly Piece[] = PIECE_IDS): PieceCounts {
  const counts: PieceCounts = {};
  for (const piece of kinds) if (pieces[piece]) counts[piece] = pieces[piece];
  return counts;
}
