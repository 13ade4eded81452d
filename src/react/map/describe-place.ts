import { controlName, describePieces, LEVEL_NAMES, SPACES, type Place, type SpaceId } from '../../index.js';
import { isBox } from './geography.js';
import { piecesAt } from './pieces.js';
import type { MapState } from './map-state.js';

/** A City's or Province's name, short enough for the map. */
export const shortName = (id: SpaceId): string => SPACES[id].name.replace(/-.*|^The /, '');

function markersIn({ position, control }: MapState, id: SpaceId): unknown[] {
  const { kind, population, econ } = SPACES[id];
  const { supportOpposition = 'neutral', terror, sabotage } = position.spaces[id] ?? {};
  return [
    kind === 'loc' ? `Econ ${econ}` : `Population ${population}`,
    population > 0 && LEVEL_NAMES[supportOpposition],
    control[id] && controlName(control[id]),
    terror && `${terror} Terror`,
    sabotage && 'Sabotage',
  ];
}

/** All that the map shows of a place, in words. */
export function describePlace(mapState: MapState, place: Place): string {
  const pieces = describePieces(piecesAt(mapState, place));
  const contents = isBox(place)
    ? [pieces.replaceAll('Underground ', place === 'available' ? '' : '$&') || 'Empty']
    : [...markersIn(mapState, place), pieces];
  return [
    `${contents.filter(Boolean).join(', ')}.`,
    mapState.mustMove.includes(place) && 'Its ARVN Troops must move.',
    mapState.changed.includes(place) && 'Just changed.',
    mapState.lit.includes(place) && 'Can be picked.',
  ]
    .filter(Boolean)
    .join(' ');
}
