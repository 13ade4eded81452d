import { CORNER } from './boxes.js';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

const spans = ({ x, width }: Rect, point: Point): boolean =>
  point.x >= x + CORNER && point.x <= x + width - CORNER;

/** An arrow with one jog runs straight if either of its ends is over or under the state at the other. */
function straighten(points: Point[], source: Rect, target: Rect): Point[] {
  const [start, , , end] = points as [Point, Point, Point, Point];
  if (spans(source, end)) return [{ ...start, x: end.x }, end];
  return spans(target, start) ? [start, { ...end, x: start.x }] : points;
}

/** An arrow that goes round several states keeps to the outermost of its lanes. */
function keepLane(points: Point[], source: Rect): Point[] {
  const middle = points.slice(2, -2);
  const lanes = middle.map(({ x }) => x);
  const isOnLeft = Math.max(...lanes) < source.x + source.width / 2;
  const x = isOnLeft ? Math.min(...lanes) : Math.max(...lanes);
  const ends = [middle[0], middle.at(-1)] as Point[];
  return [...points.slice(0, 2), ...ends.map(({ y }) => ({ x, y })), ...points.slice(-2)];
}

/** Takes out the small bends that centred layers put in an arrow. */
export function tidy(points: Point[], source: Rect, target: Rect): Point[] {
  if (points.length === 4) return straighten(points, source, target);
  return points.length > 6 ? keepLane(points, source) : points;
}
