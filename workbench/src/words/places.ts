import { describePieces, LEVEL_NAMES, SPACES, type Place, type SpaceId } from 'fitl-coup';
import { isBox } from '../map/geography';
import { piecesAt } from '../map/pieces';
import type { Scene } from '../map/scene';

/** A City's or Province's name, short enough for the map. */
export const shortName = (id: SpaceId): string => SPACES[id].name.replace(/-.*|^The /, '');

function markersIn({ position, control }: Scene, id: SpaceId): unknown[] {
  const { kind, population, econ } = SPACES[id];
  const { supportOpposition = 'neutral', terror, sabotage } = position.spaces[id] ?? {};
  return [
    kind === 'loc' ? `Econ ${econ}` : `Population ${population}`,
    population > 0 && LEVEL_NAMES[supportOpposition],
    control[id] && `${control[id].toUpperCase()} Control`,
    terror && `${terror} Terror`,
    sabotage && 'Sabotage',
  ];
}

/** All that the map shows of a place, in words. */
export function describeInScene(scene: Scene, place: Place): string {
  const pieces = describePieces(piecesAt(scene, place));
  const contents = isBox(place)
    ? [pieces.replaceAll('Underground ', place === 'available' ? '' : '$&') || 'Empty']
    : [...markersIn(scene, place), pieces];
  return [
    `${contents.filter(Boolean).join(', ')}.`,
    scene.mustMove.includes(place) && 'Its ARVN Troops must move.',
    scene.changed.has(place) && 'Just changed.',
    scene.lit.has(place) && 'Can be picked.',
  ]
    .filter(Boolean)
    .join(' ');
}
