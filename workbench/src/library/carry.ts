import { LEVELS, TRACKS, type Level, type Position, type Track } from 'fitl-coup';
import { differ, valueAt, type Values } from '../edit/values';

const within = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));
const rank = (level: unknown): number => LEVELS.indexOf((level ?? 'neutral') as Level);
const lacks = (list: unknown[]) => (item: unknown) => list.every((other) => differ(item, other));

function carriedValue(path: string, value: unknown, from: unknown, to: unknown): unknown {
  if (!differ(from, to) || path === 'cards.played') return value;
  if (path.endsWith('supportOpposition'))
    return LEVELS[within(rank(value) + rank(to) - rank(from), 0, LEVELS.length - 1)];
  if (Array.isArray(value) && Array.isArray(from) && Array.isArray(to))
    return [...to.filter(lacks([...from, ...value])), ...value.filter(lacks(from.filter(lacks(to))))];
  if (typeof (from ?? to) !== 'number') return value;
  const { min, max } = TRACKS[path as Track] ?? { min: 0, max: Infinity };
  return within(Number(value ?? 0) + Number(to ?? 0) - Number(from ?? 0), min, max);
}

/** The values that make the same difference to the table `to` as these make to the table `from`. */
export const carried = (values: Values, from: Position, to: Position): Values =>
  Object.fromEntries(
    Object.entries(values).map(([path, value]) => [
      path,
      carriedValue(path, value, valueAt(from, path), valueAt(to, path)),
    ]),
  );
