import { toBoard } from '../../board/board.js';
import { piecesIn } from '../../board/counts.js';
import { LEVEL_NAMES } from '../../board/levels.js';
import type { Position, SpacePosition } from '../../board/position.js';
import { ruleSetOf } from '../../board/rule-sets.js';
import { placeName, type Place } from '../../board/spaces.js';
import { TRACK_IDS, TRACKS } from '../../board/tracks.js';
import { counted, describePieces, listed } from '../../board/phrases.js';
import { describeEvent } from '../../host/describe-event.js';
import { describeCards } from '../../trace/figures.js';
import type { Path } from '../games/walks/paths.js';

const placesOf = ({ spaces, casualties, outOfPlay }: Position): [Place, SpacePosition][] =>
  Object.entries({ ...spaces, casualties: { pieces: casualties }, outOfPlay: { pieces: outOfPlay } }) as [
    Place,
    SpacePosition,
  ][];

function sayPlace([place, { pieces = {}, supportOpposition, terror, sabotage }]: [
  Place,
  SpacePosition,
]): string[] {
  const parts = [
    describePieces(pieces) && `holds ${describePieces(pieces)}`,
    supportOpposition && `is at ${LEVEL_NAMES[supportOpposition]}`,
    terror && `has ${terror} Terror`,
    sabotage && 'is sabotaged',
  ].filter((part) => typeof part === 'string' && part) as string[];
  return parts.length ? [`${placeName(place)} ${parts.join(', and ')}.`] : [];
}

const MOST_PLACES = 15;

/** A game in sentences: its table, and then its moves. */
export function storyOf({ position, events }: Path): string {
  const cards = describeCards(position).filter(({ items }) => items.length && items[0] !== '0');
  const places = placesOf(position).flatMap(sayPlace);
  const tracks = TRACK_IDS.map((track) => `${TRACKS[track].name} ${position[track]}`);
  return [
    `The game has ${counted(events.length, 'moves')} and ${counted(piecesIn(toBoard(position)), 'pieces')}, under ${ruleSetOf(position.rules).preset}.`,
    cards.map(({ name, items }) => `${name}: ${listed(items)}.`).join(' '),
    `The tracks show ${listed(tracks)}.`,
    ...(places.length > MOST_PLACES ? [`${places.length} places are in use.`] : places),
    ...events.map((event, index) => `${index + 1}. ${describeEvent(event)}.`),
  ].join('\n  ');
}
