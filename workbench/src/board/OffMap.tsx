import { factionName, FACTIONS, placeName, TRACKS, type Track, type View } from 'fitl-coup';
import type { ReactNode } from 'react';
import type { Changed } from './changed';
import { PieceChips } from './SpaceCard';

interface Props {
  view: View;
  changed: Changed;
}

export function Tracks({ view, changed }: Props): ReactNode {
  return (
    <dl className="inset tracks">
      {(Object.keys(TRACKS) as Track[]).map((track) => (
        <div key={track} className={changed.has(track) ? 'changed' : ''}>
          <dt>{TRACKS[track].name}</dt>
          <dd>
            {changed.has(track) && <small>{String(changed.get(track))} → </small>}
            <b data-track={track}>{view.position[track]}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Boxes({ view, changed }: Props): ReactNode {
  const pools = Object.entries(view.available);
  return (
    <dl className="inset boxes">
      <div>
        <dt>Available</dt>
        <dd>
          {FACTIONS.map((faction) => (
            <span key={faction} className={`pieces ${faction}`}>
              <b>{factionName(faction)}</b>
              {pools.map(([pool, count]) => {
                const [owner, kind = ''] = pool.split(' ');
                return (
                  owner === factionName(faction) && ` ${count}${kind.slice(0, kind === 'Irregulars' ? 3 : 1)}`
                );
              })}
            </span>
          ))}
        </dd>
      </div>
      {(['casualties', 'outOfPlay'] as const).map((box) => (
        <div key={box} className={changed.has(box) ? 'changed' : ''}>
          <dt>{placeName(box)}</dt>
          <dd>
            {Object.keys(view.position[box]).length ? <PieceChips pieces={view.position[box]} /> : 'none'}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const KEY = [
  '▲ Support',
  '▼ Opposition',
  '▲▲ ▼▼ Active',
  '⚑ Control',
  '◆ Just changed',
  'T Troops, P Police',
  'G Guerrillas',
  'R Rangers, B Bases',
  'Irr Irregulars',
  '* Active, t Tunnel',
  'Corner: Population, or Econ on a LoC',
];

export function Legend(): ReactNode {
  return (
    <ul className="inset legend" aria-label="Key to the map">
      {KEY.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
