import { SPACE_IDS, SPACES, type Place, type Space } from '../../index.js';
import { useId, type ReactNode } from 'react';
import { CORNERS, SITES, TOWNS } from './geography.js';
import { Key } from './Key.js';
import { FRONTIER, HINTERLAND_OUTLINE, OUTLINES } from './outlines.js';
import { marksOf, type MapState } from './map-state.js';

/** The land, tinted by level, with its roads and rivers. It takes clicks; the labels over it take the keys. */
export function Terrain({
  mapState,
  onPick,
}: {
  mapState: MapState;
  onPick: (place: Place) => void;
}): ReactNode {
  const own = useId();
  const each = (kind: Space['kind'], draw: (id: keyof typeof SITES) => ReactNode): ReactNode =>
    SPACE_IDS.filter((id) => SPACES[id].kind === kind).map((id) => (
      <g key={id} className={marksOf(mapState, id)} onClick={() => onPick(id)}>
        {draw(id)}
      </g>
    ));
  const ground = (id: keyof typeof SITES): ReactNode => (
    <path
      className={`fitl-ground fitl-${SPACES[id].kind}`}
      data-level={mapState.position.spaces[id]?.supportOpposition ?? 'neutral'}
      data-country={SPACES[id].country}
      d={OUTLINES[id]}
    />
  );
  return (
    <g aria-hidden="true">
      {each('province', (id) => (
        <path className="fitl-shore" d={OUTLINES[id]} />
      ))}
      <path className="fitl-hinterland" d={HINTERLAND_OUTLINE} />
      <Key />
      {each('province', (id) => (
        <>
          {ground(id)}
          <clipPath id={own + id}>
            <path d={OUTLINES[id]} />
          </clipPath>
          <path className="fitl-rim" d={OUTLINES[id]} clipPath={`url(#${own}${id})`} />
        </>
      ))}
      <path className="fitl-frontier" d={FRONTIER} />
      {each('loc', (id) => (
        <>
          <path className="fitl-verge" d={OUTLINES[id]} />
          <path className={SITES[id].isRiver ? 'fitl-river' : 'fitl-road'} d={OUTLINES[id]} />
        </>
      ))}
      {TOWNS.map(({ name, corner, shift: [x, y] }) => (
        <g key={name} className="fitl-town" transform={`translate(${CORNERS[corner].join(' ')})`}>
          <circle r={5.5} />
          <text x={x} y={y}>
            {name}
          </text>
        </g>
      ))}
      {each('city', (id) => (
        <>
          <path className="fitl-rim" d={OUTLINES[id]} />
          {ground(id)}
        </>
      ))}
    </g>
  );
}
