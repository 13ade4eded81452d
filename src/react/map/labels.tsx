import type { ReactElement, ReactNode } from 'react';
import { factionName, FACTIONS, PIECES, placeName, SPACES, type Place, type SpaceId } from '../../index.js';
import { BOXES, isBox, SITES, type Box } from './geography.js';
import { stacksAt } from './pieces.js';
import type { MapState } from './map-state.js';
import { markersAt, PieceToken, pieceTokensAt } from './tokens.js';
import { shortName } from './describe-place.js';

// What stands in each kind of place, drawn around the origin. A crowd takes more rows, and never shrinks.

const PITCH = 28;

const rowsFor = (tokens: readonly unknown[], most: number): number => Math.ceil(tokens.length / most);

/** Tokens in even rows of at most `most`, centred on the origin. */
function Rows({ tokens, most, y = 0 }: { tokens: ReactElement[]; most: number; y?: number }): ReactNode {
  const rows = rowsFor(tokens, most);
  const full = Math.ceil(tokens.length / rows);
  return tokens.map((token, index) => {
    const row = Math.floor(index / full);
    const across = (index % full) - (Math.min(full, tokens.length - row * full) - 1) / 2;
    return (
      <g key={token.key} transform={`translate(${across * PITCH} ${y + (row - (rows - 1) / 2) * PITCH})`}>
        {token}
      </g>
    );
  });
}

function AreaLabel({ mapState, id }: { mapState: MapState; id: SpaceId }): ReactNode {
  const { radius } = SITES[id];
  const most = radius ? Math.round((2 * radius) / PITCH) : 6;
  const markers = markersAt(mapState, id);
  const pieces = pieceTokensAt(mapState, id);
  const drop = markers.length ? 13 : 0;
  const lift = (Math.max(0, rowsFor(pieces, most) - 1) * PITCH) / 2;
  return (
    <>
      <rect className="fitl-reach" x={-44} y={-36} width={88} height={72} rx={10} />
      <text className="fitl-name" y={-11 - drop - lift}>
        {shortName(id)}
      </text>
      <Rows tokens={markers} most={most} y={-7 - lift} />
      <Rows tokens={pieces} most={most} y={9 + drop} />
    </>
  );
}

function LoCLabel({ mapState, id }: { mapState: MapState; id: SpaceId }): ReactNode {
  const tokens = [...markersAt(mapState, id), ...pieceTokensAt(mapState, id)];
  const rows = rowsFor(tokens, 4);
  const [width, height] = [Math.ceil(tokens.length / rows) * PITCH + 12, rows * PITCH + 12];
  return (
    <>
      <rect
        className={`fitl-reach ${tokens.length > 1 ? 'fitl-plate' : 'fitl-loc'}`}
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={20}
      />
      <Rows tokens={tokens} most={4} />
    </>
  );
}

function Pools({ mapState }: { mapState: MapState }): ReactNode {
  const stacks = stacksAt(mapState, 'available');
  return FACTIONS.map((faction, row) => (
    <g key={faction} transform={`translate(0 ${row * 44 - 50})`}>
      <text className="fitl-owner" x={-118} y={6}>
        {factionName(faction)}
      </text>
      {stacks
        .filter(([piece]) => PIECES[piece].faction === faction)
        .map(([piece, count], column) => (
          <g key={piece} transform={`translate(${column * 45 - 36}) scale(1.3)`}>
            <PieceToken piece={piece} count={count} />
          </g>
        ))}
    </g>
  ));
}

function BoxLabel({ mapState, box }: { mapState: MapState; box: Box }): ReactNode {
  const [width, height] = BOXES[box].size;
  return (
    <>
      <rect
        className="fitl-reach fitl-plate"
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={12}
      />
      <text className="fitl-name" y={28 - height / 2}>
        {placeName(box)}
      </text>
      {box === 'available' ? (
        <Pools mapState={mapState} />
      ) : (
        <g transform="translate(0 16) scale(1.15)">
          <Rows tokens={pieceTokensAt(mapState, box)} most={10} />
        </g>
      )}
    </>
  );
}

export function Label({ mapState, place }: { mapState: MapState; place: Place }): ReactNode {
  if (isBox(place)) return <BoxLabel mapState={mapState} box={place} />;
  return SPACES[place].kind === 'loc' ? (
    <LoCLabel mapState={mapState} id={place} />
  ) : (
    <AreaLabel mapState={mapState} id={place} />
  );
}
