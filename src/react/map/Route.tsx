import type { CoupEvent, Place } from '../../index.js';
import { useId, type ReactNode } from 'react';
import { centreOf, type Point } from './geography.js';

/** How far short of a place an arrow stops, to leave its pieces in view. */
const GAP = 34;

/** A bowed arrow, and the middle of it. */
function arrowOf(from: Place, to: Place): { path: string; middle: Point } {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [toX - x, toY - y];
  const along = (share: number, bow = 0): Point => [x + dx * share - dy * bow, y + dy * share + dx * bow];
  const gap = Math.min(GAP / Math.hypot(dx, dy), 0.3);
  return {
    path: `M${along(gap).join(' ')}Q${along(0.5, 0.2).join(' ')} ${along(1 - gap).join(' ')}`,
    middle: along(0.5, 0.1),
  };
}

/** The numbers of the moves in each space, and of those along each way. */
function stopsOf(events: readonly CoupEvent[]): Map<string, { at: Point; path?: string; moves: number[] }> {
  const stops = new Map<string, { at: Point; path?: string; moves: number[] }>();
  function add(key: string, move: number, at: Point, path?: string): void {
    stops.set(key, { at, path, moves: [...(stops.get(key)?.moves ?? []), move] });
  }
  for (const [index, event] of events.entries()) {
    if ('to' in event) {
      const { path, middle } = arrowOf(event.from, event.to);
      add(`${event.from} ${event.to}`, index + 1, middle, path);
    } else if ('targetSpace' in event) {
      const [x, y] = centreOf(event.targetSpace);
      add(event.targetSpace, index + 1, [x + 62, y - 8]);
    }
  }
  return stops;
}

/** Moves drawn over the map, numbered from 1. */
export function Route({ events }: { events: readonly CoupEvent[] }): ReactNode {
  const arrowhead = useId();
  const stops = [...stopsOf(events)];
  return (
    <g className="fitl-route" aria-hidden="true">
      <marker
        id={arrowhead}
        viewBox="0 0 10 10"
        refX={6}
        refY={5}
        markerWidth={4}
        markerHeight={4}
        orient="auto"
      >
        <path d="M0 0l10 5l-10 5Z" />
      </marker>
      {stops.map(
        ([key, { path }]) =>
          path && <path key={key} className="fitl-arrow" d={path} markerEnd={`url(#${arrowhead})`} />,
      )}
      {stops.map(([key, { at, moves }]) => {
        const text = moves.join(' ');
        const width = 18 + 10.5 * text.length;
        return (
          <g key={key} data-stop={key} transform={`translate(${at.join(' ')})`}>
            <rect x={-width / 2} y={-15} width={width} height={30} rx={15} />
            <text y={7}>{text}</text>
          </g>
        );
      })}
    </g>
  );
}
