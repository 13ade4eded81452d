import { SPACE_IDS, SPACES, type Place, type SpaceId, type View } from 'fitl-coup';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Changed } from './changed';
import { ABROAD, CELLS, centreOf, COLUMNS, neighbourOf, ROWS, SOUTH_VIETNAM } from './geography';
import { Boxes, Legend, Tracks } from './OffMap';
import { SpaceCard } from './SpaceCard';

interface Props {
  view: View;
  changed: Changed;
  lit: ReadonlySet<Place>;
  picked: readonly (Place | undefined)[];
  onPick: (id: SpaceId) => void;
}

const NORTH_TO_SOUTH = SPACE_IDS.toSorted((a, b) => CELLS[a][1] - CELLS[b][1] || CELLS[a][0] - CELLS[b][0]);
const ROADS = SPACE_IDS.flatMap((loc) =>
  SPACES[loc].cities.map((city) => `M${centreOf(loc).join(' ')}L${centreOf(city).join(' ')}`),
).join('');

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const from = (event.target as HTMLElement).dataset.space as SpaceId | undefined;
  const to = from && neighbourOf(from, event.key);
  if (!to) return;
  event.preventDefault();
  event.currentTarget.querySelector<HTMLElement>(`[data-space='${to}']`)?.focus();
}

/** Tab goes through the lit spaces, and the arrow keys reach all the others. */
export function BoardMap({ view, changed, lit, picked, onPick }: Props): ReactNode {
  const anyLit = SPACE_IDS.some((id) => lit.has(id));
  return (
    <section className="board" aria-label="Board" onKeyDown={moveFocus}>
      <div className="map">
        <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon className="abroad" points={ABROAD} />
          <polygon className="south" points={SOUTH_VIETNAM} />
          <path className="roads" d={ROADS} />
        </svg>
        {NORTH_TO_SOUTH.map((id) => (
          <SpaceCard
            key={id}
            id={id}
            view={view}
            isLit={lit.has(id)}
            isPicked={picked.includes(id)}
            isChanged={changed.has(id)}
            isTabStop={anyLit ? lit.has(id) : id === 'saigon'}
            onPick={onPick}
          />
        ))}
        <div className="margin">
          <Tracks view={view} changed={changed} />
          <Legend />
        </div>
        <Boxes view={view} changed={changed} />
      </div>
    </section>
  );
}
