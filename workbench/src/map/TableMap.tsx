import { placeName, SPACES, type Place } from 'fitl-coup';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { describeInScene } from '../words/places';
import { attachCamera, reveal, zoomBy } from './camera';
import { centreOf, HEIGHT, isBox, neighbourOf, PLACES, WIDTH } from './geography';
import { AreaLabel, BoxLabel, LoCLabel } from './labels';
import type { Scene } from './scene';
import { marksOf, Terrain } from './Terrain';

interface Props {
  scene: Scene;
  onPick: (place: Place) => void;
  /** Drawn over the map. */
  children?: ReactNode;
}

function Label({ scene, place }: { scene: Scene; place: Place }): ReactNode {
  if (isBox(place)) return <BoxLabel scene={scene} box={place} />;
  return SPACES[place].kind === 'loc' ? (
    <LoCLabel scene={scene} id={place} />
  ) : (
    <AreaLabel scene={scene} id={place} />
  );
}

/** Tab goes through the lit places, and the arrow keys reach all the others. */
export function TableMap({ scene, onPick, children }: Props): ReactNode {
  const frame = useRef<SVGSVGElement>(null);
  useEffect(() => attachCamera(frame.current as SVGSVGElement), []);
  const latest = scene.picked.findLast(Boolean);
  useEffect(() => {
    if (latest) reveal(frame.current as SVGSVGElement, centreOf(latest));
  }, [latest]);

  function onKey(event: KeyboardEvent, place: Place): void {
    const next = neighbourOf(place, event.key);
    if (next) frame.current?.querySelector<SVGElement>(`[data-space='${next}']`)?.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onPick(place);
    event.preventDefault();
  }

  const isTabStop = (place: Place): boolean =>
    scene.lit.size ? scene.lit.has(place) : place === (latest ?? 'saigon');
  return (
    <section className="map" aria-label="Map">
      <svg ref={frame} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <g>
          <Terrain scene={scene} onPick={onPick} />
          {PLACES.map((place) => (
            <g
              key={place}
              className={`place ${marksOf(scene, place)}`}
              transform={`translate(${centreOf(place).join(' ')})`}
              data-space={place}
              role="button"
              aria-pressed={scene.picked.includes(place)}
              tabIndex={isTabStop(place) ? 0 : -1}
              onClick={() => onPick(place)}
              onKeyDown={(event) => onKey(event, place)}
              onKeyUp={() => reveal(frame.current as SVGSVGElement, centreOf(place))}
            >
              <title>{`${placeName(place)}: ${describeInScene(scene, place)}`}</title>
              <Label scene={scene} place={place} />
            </g>
          ))}
          {children}
        </g>
      </svg>
      <div className="zoom">
        <button aria-label="Zoom the map in" onClick={() => zoomBy(frame.current as SVGSVGElement, 1.6)}>
          +
        </button>
        <button aria-label="Zoom the map out" onClick={() => zoomBy(frame.current as SVGSVGElement, 1 / 1.6)}>
          −
        </button>
      </div>
    </section>
  );
}
