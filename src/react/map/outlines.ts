import { SPACE_IDS, SPACES, type SpaceId } from '../../index.js';
import { CORNERS, HINTERLAND, SITES, type Corner, type Point } from './geography.js';

/** The points from `a` up to `b`, on a line that wanders. It depends only on its ends, so both sides draw the same. */
function wander(a: Point, b: Point): Point[] {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  if (Math.hypot(dx, dy) < 12) return [a];
  const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  const stray = 0.075 * Math.sin(x * 12.9 + y * 78.2) * Math.sign(dx || dy);
  const middle: Point = [x - dy * stray, y + dx * stray];
  return [...wander(a, middle), ...wander(middle, b)];
}

function pathThrough(corners: readonly Corner[]): string {
  const points = corners.flatMap((corner, index) => {
    const next = corners[index + 1];
    return next ? wander(CORNERS[corner], CORNERS[next]) : [CORNERS[corner]];
  });
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

function outlineOf(id: SpaceId): string {
  const { at, through = [], radius } = SITES[id];
  if (radius) return `M${at[0]} ${at[1] - radius}a${radius} ${radius} 0 1 0 0.01 0Z`;
  return SPACES[id].kind === 'loc'
    ? pathThrough(through)
    : `${pathThrough([...through, ...through.slice(0, 1)])}Z`;
}

/** Each space as an SVG path. */
export const OUTLINES = Object.fromEntries(SPACE_IDS.map((id) => [id, outlineOf(id)])) as Record<
  SpaceId,
  string
>;

export const HINTERLAND_OUTLINE = pathThrough(HINTERLAND.border) + HINTERLAND.beyond;

// prettier-ignore
export const FRONTIER = pathThrough([
  'dmz', 'benHai', 'kheSanh', 'aShau', 'atouat', 'dakTo', 'triBorder', 'iaDrang', 'buPrang', 'buDop', 'hook', 'xaMat',
  'mocBai', 'beak', 'hongNgu', 'chauDoc', 'haTien',
]);
