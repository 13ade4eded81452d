'use client';

import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { placeName, type CoupEvent, type Place, type PositionInput } from '../index.js';
import { attachCamera, type Camera } from './map/camera.js';
import { centreOf, HEIGHT, neighbourOf, PLACES, WIDTH } from './map/geography.js';
import { Label } from './map/labels.js';
import { Route } from './map/Route.js';
import { marksOf, mapStateOf, type Marks } from './map/map-state.js';
import { Terrain } from './map/Terrain.js';
import { describePlace } from './map/describe-place.js';

/** The props of `Board`: a table, and what to mark on it. */
export interface BoardProps extends Marks {
  position: PositionInput;
  /** The places in play. A map too small to be read whole goes to them. */
  focus?: readonly Place[];
  /** Moves to draw over the map, numbered. */
  route?: readonly CoupEvent[];
  /** Makes each space and box a button. */
  onPick?: (place: Place) => void;
}

const ZOOM_STEP = 1.6;

/** The map and its pieces. It is one stop for Tab, and the arrow keys reach every place. */
export function Board({ position, focus = [], route, onPick, ...marks }: BoardProps): ReactNode {
  const mapState = mapStateOf(position, marks);
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera>(undefined);
  const isUnderFinger = useRef(false);
  const inPlay = focus.join();
  useEffect(() => (camera.current = attachCamera(svg.current as SVGSVGElement)).detach, []);
  useEffect(() => {
    if (!isUnderFinger.current)
      camera.current?.show((inPlay ? (inPlay.split(',') as Place[]) : []).map(centreOf));
  }, [inPlay]);

  function tap(place: Place): void {
    isUnderFinger.current = true;
    setTimeout(() => (isUnderFinger.current = false));
    onPick?.(place);
  }

  function onKey(event: KeyboardEvent, place: Place): void {
    const next = neighbourOf(place, event.key);
    if (next) svg.current?.querySelector<SVGElement>(`[data-space='${next}']`)?.focus();
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onPick?.(place);
    event.preventDefault();
  }

  const tabStop = mapState.picked.at(-1) ?? mapState.lit[0] ?? 'saigon';
  return (
    <section className="fitl-ui fitl-map" aria-label="Map">
      <svg ref={svg} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <g>
          <Terrain mapState={mapState} onPick={tap} />
          {PLACES.map((place) => (
            <g
              key={place}
              className={`fitl-place ${marksOf(mapState, place)}`}
              transform={`translate(${centreOf(place).join(' ')})`}
              data-space={place}
              role={onPick ? 'button' : 'img'}
              aria-pressed={onPick && mapState.picked.includes(place)}
              tabIndex={onPick && (place === tabStop ? 0 : -1)}
              onClick={() => tap(place)}
              onKeyDown={(event) => onKey(event, place)}
              onKeyUp={() => camera.current?.show([centreOf(place)])}
            >
              <title>{`${placeName(place)}: ${describePlace(mapState, place)}`}</title>
              <Label mapState={mapState} place={place} />
            </g>
          ))}
          {route && <Route events={route} />}
        </g>
      </svg>
      <div className="fitl-zoom">
        <button type="button" aria-label="Zoom the map in" onClick={() => camera.current?.zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button
          type="button"
          aria-label="Zoom the map out"
          onClick={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
        >
          −
        </button>
      </div>
    </section>
  );
}
