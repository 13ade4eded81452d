import { controlName, describePieces, LEVEL_NAMES, SPACES, type Place, type SpaceId } from '../../index.js';
import { isBox } from './geography.js';
import { piecesAt } from './pieces.js';
import type { Scene } from './scene.js';

/** A City's or Province's name, short enough for the map. */
export const shortName = (id: SpaceId): string => SPACES[id].name.replace(/-.*|^The /, '');

function markersIn({ position, control }: Scene, id: SpaceId): unknown[] {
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
export function describeInScene(scene: Scene, place: Place): string {
  const pieces = describePieces(piecesAt(scene, place));
  const contents = isBox(place)
    ? [pieces.replaceAll('Underground ', place === 'available' ? '' : '$&') || 'Empty']
    : [...markersIn(scene, place), pieces];
  return [
    `${contents.filter(Boolean).join(', ')}.`,
    scene.mustMove.includes(place) && 'Its ARVN Troops must move.',
    scene.changed.includes(place) && 'Just changed.',
    scene.lit.includes(place) && 'Can be picked.',
  ]
    .filter(Boolean)
    .join(' ');
}
