import {
  describePieces,
  LEVEL_NAMES,
  SPACES,
  type Level,
  type Piece,
  type Place,
  type SpaceId,
  type View,
} from 'fitl-coup';

export const PIECE_LETTERS: Record<Piece, string> = {
  usTroops: 'T',
  usBases: 'B',
  usUndergroundIrregulars: 'Irr',
  usActiveIrregulars: 'Irr*',
  arvnTroops: 'T',
  arvnPolice: 'P',
  arvnBases: 'B',
  arvnUndergroundRangers: 'R',
  arvnActiveRangers: 'R*',
  nvaTroops: 'T',
  nvaUndergroundGuerrillas: 'G',
  nvaActiveGuerrillas: 'G*',
  nvaBases: 'B',
  nvaTunneledBases: 'Bt',
  vcUndergroundGuerrillas: 'G',
  vcActiveGuerrillas: 'G*',
  vcBases: 'B',
  vcTunneledBases: 'Bt',
};

export const LEVEL_SIGNS: Record<Level, string> = {
  activeOpposition: '▼▼',
  passiveOpposition: '▼',
  neutral: '',
  passiveSupport: '▲',
  activeSupport: '▲▲',
};

/** A name short enough for the map. */
export function shortName(id: SpaceId): string {
  const { name, ends } = SPACES[id];
  return ends.length
    ? ends.join('–').replace('Ban Me Thuot', 'BMT')
    : name.replace(/-.*|^The /, '').replace('Northeast', 'NE');
}

/** All that is in a space, in words. */
export function describePlace({ position, control }: View, place: Place): string {
  if (!(place in SPACES)) return '';
  const id = place as SpaceId;
  const { kind, population, econ } = SPACES[id];
  const { supportOpposition = 'neutral', terror, sabotage, pieces = {} } = position.spaces[id] ?? {};
  const facts = [
    kind === 'loc' ? `Econ ${econ}` : `Population ${population}`,
    population > 0 && LEVEL_NAMES[supportOpposition],
    control[id] && `${control[id].toUpperCase()} Control`,
    terror && `${terror} Terror`,
    sabotage && 'Sabotage',
    describePieces(pieces),
  ];
  return `${facts.filter(Boolean).join(', ')}.`;
}
