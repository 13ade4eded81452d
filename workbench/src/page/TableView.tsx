import { viewOf, type CoupEvent, type Place } from 'fitl-coup';
import { useState, type ReactNode } from 'react';
import { ForecastLine } from '../advice/ForecastLine';
import { HintBar } from '../advice/HintBar';
import { HintsPane } from '../advice/HintsPane';
import { Route } from '../advice/Route';
import { useHints } from '../advice/useHints';
import { verdictsOf } from '../advice/Verdicts';
import { EditDock } from '../edit/EditDock';
import { TableForm } from '../edit/TableForm';
import { PlaceList } from '../map/PlaceList';
import { TableMap } from '../map/TableMap';
import { CardsPane } from '../panes/CardsPane';
import { HistoryPane } from '../panes/HistoryPane';
import { Standing } from '../panes/Standing';
import { PlayDock } from '../play/PlayDock';
import { snapshotOf } from './context';
import { usePage, useSend } from './usePage';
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
  const advice = useHints();
  const { step } = viewOf(snapshotOf(usePage()));
  const { scene } = shown;
  const isPlaying = 'offer' in shown;
  const onPick = (place: Place): void => send({ type: 'pick', place });
  const list = <PlaceList scene={scene} onPick={onPick} />;
  const panes: Record<string, ReactNode> = {
    // Where there is room, the map needs no tab.
    ...(shape !== 'roomy' && { Map: null, Spaces: list }),
    ...(isPlaying
      ? {
          History: <HistoryPane />,
          Spaces: list,
          Cards: <CardsPane scene={scene} />,
          Hints: <HintsPane advice={advice} />,
        }
      : { 'Tracks and cards': <TableForm position={scene.position} />, Spaces: list }),
  };
  const names = Object.keys(panes);
  const open = names.includes(wanted) ? wanted : (names[0] as string);
  return (
    <div className={`table ${shape}`}>
      <Standing scene={scene} notes={advice && verdictsOf(advice, scene.position.cards.coupsLeft === 1)}>
        {(!isPlaying || step === 'eventCard') && (
          <ForecastLine position={isPlaying || shown.issues.length === 0 ? scene.position : undefined} />
        )}
      </Standing>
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
      <TableMap scene={scene} onPick={onPick}>
        {advice?.chosen && <Route events={advice.chosen.events} />}
      </TableMap>
      {isPlaying ? (
        <PlayDock {...shown} onWeigh={onWeigh}>
          {advice && <HintBar advice={advice} />}
        </PlayDock>
      ) : (
        <EditDock {...shown} />
      )}
    </div>
  );
}
