import {
  factionName,
  FACTIONS,
  PIECES,
  SPACES,
  type Piece,
  type PieceCounts,
  type SpaceId,
  type View,
} from 'fitl-coup';
import type { ReactNode } from 'react';
import { CELLS, heightOf } from './geography';
import { describePlace, LEVEL_SIGNS, PIECE_LETTERS, shortName } from './words';

export function PieceChips({ pieces }: { pieces: PieceCounts }): ReactNode {
  const counts = Object.entries(pieces) as [Piece, number][];
  return FACTIONS.map((faction) => {
    const own = counts.filter(([piece]) => PIECES[piece].faction === faction);
    return (
      own.length > 0 && (
        <span key={faction} className={`pieces ${faction}`}>
          <b>{factionName(faction)}</b> {own.map(([piece, count]) => count + PIECE_LETTERS[piece]).join(' ')}
        </span>
      )
    );
  });
}

interface Props {
  id: SpaceId;
  view: View;
  isLit: boolean;
  isPicked: boolean;
  isChanged: boolean;
  isTabStop: boolean;
  onPick: (id: SpaceId) => void;
}

export function SpaceCard({ id, view, isLit, isPicked, isChanged, isTabStop, onPick }: Props): ReactNode {
  const { name, kind, population, econ } = SPACES[id];
  const { supportOpposition = 'neutral', terror, sabotage, pieces = {} } = view.position.spaces[id] ?? {};
  const control = view.control[id];
  const [column, row] = CELLS[id];
  const description = `${name}: ${describePlace(view, id)}${isChanged ? ' Just changed.' : ''}${isLit ? ' Can be picked.' : ''}`;
  return (
    <button
      className={['space', kind, isLit && 'lit', isChanged && 'changed'].filter(Boolean).join(' ')}
      style={{ gridColumn: column + 1, gridRow: `${row + 1} / span ${heightOf(id)}` }}
      data-space={id}
      aria-pressed={isPicked}
      title={description}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => onPick(id)}
    >
      <span className="title">
        <span className="name">{shortName(id)}</span>
        <span className="value">{kind === 'loc' ? econ : population}</span>
      </span>
      <span className="contents">
        {supportOpposition !== 'neutral' && (
          <span className={`level ${supportOpposition}`}>{LEVEL_SIGNS[supportOpposition]}</span>
        )}
        {control && <span className="control">⚑{control.toUpperCase()}</span>}
        {(terror ?? sabotage) && <span className="marker">{sabotage ? 'Sabotage' : `Terror ${terror}`}</span>}
        <PieceChips pieces={pieces} />
      </span>
    </button>
  );
}
