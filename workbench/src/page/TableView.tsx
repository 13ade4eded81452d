import type { CoupEvent, Place } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { EditDock } from '../edit/EditDock';
import { TableForm } from '../edit/TableForm';
import { PlaceList } from '../map/PlaceList';
import { TableMap } from '../map/TableMap';
import { CardsPane } from '../panes/CardsPane';
import { HistoryPane } from '../panes/HistoryPane';
import { Standing } from '../panes/Standing';
import { PlayDock } from '../play/PlayDock';
import { useSend } from './usePage';
import type { Shown } from './useScene';
import type { Layout } from './useWindow';

interface Props {
  shown: Shown;
  shape: Layout['shape'];
  onWeigh: (event: CoupEvent) => void;
}

export function TableView({ shown, shape, onWeigh }: Props): ReactNode {
  const send = useSend();
  const [wanted, setWanted] = useState('Map');
  const { scene } = shown;
  const isPlaying = 'offer' in shown;
  const onPick = (place: Place): void => send({ type: 'pick', place });
  const list = <PlaceList scene={scene} onPick={onPick} />;
  const panes: Record<string, ReactNode> = {
    // Where there is room, the map needs no tab.
    ...(shape !== 'roomy' && { Map: null, Spaces: list }),
    ...(isPlaying
      ? { History: <HistoryPane />, Spaces: list, Cards: <CardsPane scene={scene} /> }
      : { 'Tracks and cards': <TableForm position={scene.position} />, Spaces: list }),
  };
  const names = Object.keys(panes);
  const open = names.includes(wanted) ? wanted : (names[0] as string);
  return (
    <div className={`table ${shape}`}>
      <Standing scene={scene} />
      <nav className="tabs" aria-label="Panes">
        {names.map((name) => (
          <button key={name} aria-pressed={name === open} onClick={() => setWanted(name)}>
            {name}
          </button>
        ))}
        {isPlaying && (
          <button className="edit" aria-label="Edit the table" onClick={() => send({ type: 'edit' })}>
            Edit
          </button>
        )}
      </nav>
      {panes[open]}
      <TableMap scene={scene} onPick={onPick} />
      {isPlaying ? <PlayDock {...shown} onWeigh={onWeigh} /> : <EditDock {...shown} />}
    </div>
  );
}
