import { placeName, type Place } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { describeInScene } from '../words/places';
import { PLACES } from './geography';
import type { Scene } from './scene';
import { marksOf } from './Terrain';
import { Icon, markersAt, pieceTokensAt } from './tokens';

export function Tokens({ scene, place }: { scene: Scene; place: Place }): ReactNode {
  return (
    <span className="tokens" role="img" aria-label={describeInScene(scene, place)}>
      {[...markersAt(scene, place), ...pieceTokensAt(scene, place)].map((token) => (
        <Icon key={token.key}>{token}</Icon>
      ))}
    </span>
  );
}

/** The map's job in a list: the places that can be picked, and the rest on request. */
export function PlaceList({ scene, onPick }: { scene: Scene; onPick: (place: Place) => void }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { lit, picked, mustMove } = scene;
  const places = PLACES.filter(
    (place) => showsAll || !lit.size || lit.has(place) || picked.includes(place),
  ).sort((a, b) => Number(mustMove.includes(b)) - Number(mustMove.includes(a)));
  return (
    <section className="places sheet" aria-label="Spaces">
      {places.map((place) => (
        <button
          key={place}
          className={marksOf(scene, place)}
          data-place={place}
          aria-pressed={picked.includes(place)}
          onClick={() => onPick(place)}
        >
          <span>
            {placeName(place)} {mustMove.includes(place) && <em>must move</em>}
          </span>
          <Tokens scene={scene} place={place} />
        </button>
      ))}
      {lit.size > 0 && (
        <label>
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} /> Show every
          space
        </label>
      )}
    </section>
  );
}
