import { factionName, FACTIONS, PIECES, placeName, SPACES, type SpaceId } from 'fitl-coup';
import type { ReactNode } from 'react';
import { shortName } from '../words/places';
import { BOXES, SITES, type Box } from './geography';
import { stacksAt } from './pieces';
import type { Scene } from './scene';
import { markersAt, PieceToken, pieceTokensAt, Row, TOKEN } from './tokens';

// What stands in each kind of place, drawn around the origin.

/** A crowd of pieces takes two rows, and the whole label shrinks to stay within its space. */
export function AreaLabel({ scene, id }: { scene: Scene; id: SpaceId }): ReactNode {
  const { radius } = SITES[id];
  const room = radius ? 2 * radius - 4 : 5.2 * TOKEN;
  const markers = markersAt(scene, id);
  const pieces = pieceTokensAt(scene, id);
  const isCrowded = pieces.length * TOKEN > room * 1.2;
  const split = isCrowded ? Math.ceil(pieces.length / 2) : pieces.length;
  const drop = markers.length ? 12 : 0;
  return (
    <>
      <rect className="reach" x={-44} y={-36} width={88} height={72} rx={10} />
      <g transform={isCrowded ? 'translate(0 -8) scale(0.84)' : undefined}>
        <text className={`name ${SPACES[id].kind}`} y={-12 - drop}>
          {shortName(id)}
        </text>
        <Row tokens={markers} y={-7} pitch={26} />
        <Row tokens={pieces.slice(0, split)} y={10 + drop} room={room} />
        <Row tokens={pieces.slice(split)} y={39 + drop} room={room} />
      </g>
    </>
  );
}

export function LoCLabel({ scene, id }: { scene: Scene; id: SpaceId }): ReactNode {
  const tokens = [...markersAt(scene, id), ...pieceTokensAt(scene, id)];
  const width = Math.min(tokens.length * 28, 112) + 6;
  return (
    <>
      <rect
        className={tokens.length > 1 ? 'reach loc plate' : 'reach loc'}
        x={-width / 2}
        y={-17}
        width={width}
        height={34}
        rx={17}
      />
      <Row tokens={tokens} pitch={28} room={112} />
    </>
  );
}

function Pools({ scene }: { scene: Scene }): ReactNode {
  const stacks = stacksAt(scene, 'available');
  return FACTIONS.map((faction, row) => (
    <g key={faction} transform={`translate(0 ${row * 44 - 50})`}>
      <text className="owner" x={-118} y={6}>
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

export function BoxLabel({ scene, box }: { scene: Scene; box: Box }): ReactNode {
  const [width, height] = BOXES[box].size;
  return (
    <>
      <rect className="reach plate" x={-width / 2} y={-height / 2} width={width} height={height} rx={12} />
      <text className="name" y={28 - height / 2}>
        {placeName(box)}
      </text>
      {box === 'available' ? (
        <Pools scene={scene} />
      ) : (
        <g transform="translate(0 16) scale(1.3)">
          <Row tokens={pieceTokensAt(scene, box)} pitch={34} room={width / 1.4} />
        </g>
      )}
    </>
  );
}
