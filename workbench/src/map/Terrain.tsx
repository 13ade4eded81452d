import { SPACE_IDS, SPACES, type Place, type Space } from 'fitl-coup';
import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import { CORNERS, SITES, TOWNS } from './geography';
import { Key } from './Key';
import { FRONTIER, HINTERLAND_OUTLINE, OUTLINES } from './outlines';
import type { Scene } from './scene';

export function marksOf({ lit, picked, changed }: Scene, place: Place): string {
  return classes({ lit: lit.has(place), picked: picked.includes(place), changed: changed.has(place) });
}

/** The land, tinted by level, with its roads and rivers. It takes clicks; the labels over it take the keys. */
export function Terrain({ scene, onPick }: { scene: Scene; onPick: (place: Place) => void }): ReactNode {
  const each = (kind: Space['kind'], draw: (id: keyof typeof SITES) => ReactNode): ReactNode =>
    SPACE_IDS.filter((id) => SPACES[id].kind === kind).map((id) => (
      <g key={id} className={marksOf(scene, id)} onClick={() => onPick(id)}>
        {draw(id)}
      </g>
    ));
  const ground = (id: keyof typeof SITES): ReactNode => (
    <path
      className={`ground ${SPACES[id].kind} ${scene.position.spaces[id]?.supportOpposition ?? 'neutral'}`}
      data-country={SPACES[id].country}
      d={OUTLINES[id]}
    />
  );
  return (
    <g aria-hidden="true">
      {each('province', (id) => (
        <path className="shore" d={OUTLINES[id]} />
      ))}
      <path className="hinterland" d={HINTERLAND_OUTLINE} />
      <Key />
      {each('province', (id) => (
        <>
          {ground(id)}
          <clipPath id={`within-${id}`}>
            <path d={OUTLINES[id]} />
          </clipPath>
          <path className="rim" d={OUTLINES[id]} clipPath={`url(#within-${id})`} />
        </>
      ))}
      <path className="frontier" d={FRONTIER} />
      {each('loc', (id) => (
        <>
          <path className="verge" d={OUTLINES[id]} />
          <path className={SITES[id].isRiver ? 'river' : 'road'} d={OUTLINES[id]} />
        </>
      ))}
      {TOWNS.map(({ name, corner, shift: [x, y] }) => (
        <g key={name} className="town" transform={`translate(${CORNERS[corner].join(' ')})`}>
          <circle r={5.5} />
          <text x={x} y={y}>
            {name}
          </text>
        </g>
      ))}
      {each('city', (id) => (
        <>
          <path className="rim" d={OUTLINES[id]} />
          {ground(id)}
        </>
      ))}
    </g>
  );
}
