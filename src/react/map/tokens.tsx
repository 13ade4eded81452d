import { PIECES, SPACES, type Control, type Level, type Piece, type Place } from '../../index.js';
import type { ReactElement, ReactNode } from 'react';
import { isBox } from './geography.js';
import { stacksAt } from './pieces.js';
import type { MapState } from './map-state.js';

// Every token is drawn around the origin, in a square of side 30.

const SHAPES = {
  cube: {
    body: 'M-13-8l5-5h21v21l-5 5h-21Z',
    light: 'M-13-8l5-5h21l-5 5Z',
    shade: 'M8-8l5-5v21l-5 5Z',
    at: [-2.5, 8.5],
  },
  cylinder: {
    body: 'M0-15l11 5v20l-11 5l-11-5v-20Z',
    light: 'M0-15l11 5l-11 4l-11-4Z',
    shade: '',
    at: [0, 9],
  },
  disc: {
    body: 'M-14-2a14 10.5 0 0 1 28 0v5a14 10.5 0 0 1-28 0Z',
    light: '',
    shade: 'M-14-2a14 10.5 0 0 0 28 0v5a14 10.5 0 0 1-28 0Z',
    at: [0, 4],
  },
} as const;

function shapeOf(piece: Piece): keyof typeof SHAPES {
  if (piece.endsWith('Bases')) return 'disc';
  return /Troops|Police/.test(piece) ? 'cube' : 'cylinder';
}

const STAR = 'M9-18l2.1 4.6 5 .6-3.7 3.4 1 5-4.4-2.5-4.4 2.5 1-5-3.7-3.4 5-.6Z';

export function PieceToken({
  piece,
  count,
  isUrgent,
}: {
  piece: Piece;
  count?: number;
  isUrgent?: boolean;
}): ReactNode {
  const { body, light, shade, at } = SHAPES[shapeOf(piece)];
  return (
    <g className="fitl-piece" data-faction={PIECES[piece].faction} data-piece={piece}>
      {isUrgent && <circle className="fitl-urgent" r={20} />}
      <path className="fitl-body" d={body} />
      <path className="fitl-light" d={light} />
      <path className="fitl-shade" d={shade} />
      {piece.includes('Active') && <path className="fitl-badge" d={STAR} />}
      {piece.includes('Tunneled') && (
        <path className="fitl-badge" d="M3-6v-5a6.5 6.5 0 0 1 13 0v5h-4v-5a2.5 2.5 0 0 0-5 0v5Z" />
      )}
      <text x={at[0]} y={at[1]}>
        {count}
      </text>
    </g>
  );
}

const CHEVRONS: Record<Level, string> = {
  activeOpposition: 'M-6-6l6 5 6-5M-6 1l6 5 6-5',
  passiveOpposition: 'M-6-3l6 6 6-6',
  neutral: 'M-5 0h10',
  passiveSupport: 'M-6 3l6-6 6 6',
  activeSupport: 'M-6 6l6-5 6 5M-6-1l6-5 6 5',
};

export function LevelToken({ level }: { level: Level }): ReactNode {
  return (
    <g className="fitl-level" data-level={level}>
      <rect x={-11} y={-11} width={22} height={22} rx={4} />
      <path d={CHEVRONS[level]} />
    </g>
  );
}

export function ControlToken({ control }: { control: Control }): ReactNode {
  return (
    <g className="fitl-control" data-faction={control}>
      <path d="M-11 13v-25h24l-3 10 3 10h-24" />
      <text x={-0.5} y={4.5}>
        {control === 'coin' ? 'C' : 'N'}
      </text>
    </g>
  );
}

const BURST = 'M0-14l4 5 6-1-1 6 5 4-5 4 1 6-6-1-4 5-4-5-6 1 1-6-5-4 5-4-1-6 6 1Z';

/** Terror, with its count, or Sabotage. */
export function BurstToken({ terror }: { terror?: number }): ReactNode {
  return (
    <g className="fitl-burst">
      <path d={BURST} />
      <text y={6.5}>{terror ?? 'S'}</text>
    </g>
  );
}

/** Population, or a LoC's Econ. */
export function ValueToken({ value, isEcon }: { value: number; isEcon?: boolean }): ReactNode {
  return (
    <g className="fitl-value">
      {isEcon ? <path d="M-12-11h24v12q0 9-12 13q-12-4-12-13Z" /> : <circle r={11.5} />}
      <text y={6.5}>{value}</text>
    </g>
  );
}

export function markersAt({ position, control }: MapState, place: Place): ReactElement[] {
  if (isBox(place)) return [];
  const { kind, population, econ } = SPACES[place];
  const { supportOpposition = 'neutral', terror = 0, sabotage } = position.spaces[place] ?? {};
  return [
    kind === 'loc' && <ValueToken key="econ" value={econ} isEcon />,
    population > 0 && <ValueToken key="population" value={population} />,
    supportOpposition !== 'neutral' && <LevelToken key="level" level={supportOpposition} />,
    control[place] && <ControlToken key="control" control={control[place]} />,
    terror > 0 && <BurstToken key="terror" terror={terror} />,
    sabotage && <BurstToken key="sabotage" />,
  ].filter((token) => !!token);
}

export function pieceTokensAt(mapState: MapState, place: Place): ReactElement[] {
  return stacksAt(mapState, place).map(([piece, count]) => (
    <PieceToken
      key={piece}
      piece={piece}
      count={count}
      isUrgent={piece === 'arvnTroops' && mapState.mustMove.includes(place)}
    />
  ));
}

/** One token among text. */
export function Icon({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg className="fitl-icon" viewBox="-16 -16 32 32" aria-hidden="true">
      {children}
    </svg>
  );
}
