import { dequal } from 'dequal/lite';
import { SPACES, type EventOf, type Piece, type Place, type Position, type TablePatch } from 'fitl-coup';

/** Single values of a position, by path, such as `spaces.hue.terror`. Undefined is a value left out. */
export type Values = Readonly<Record<string, unknown>>;

type Data = Record<string, unknown> | undefined;

export const valueAt = (data: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Data)?.[key], data);

export const countAt = (position: Position, path: string): number => Number(valueAt(position, path) ?? 0);

export const piecePath = (place: Place, piece: Piece): string =>
  place in SPACES ? `spaces.${place}.pieces.${piece}` : `${place}.${piece}`;

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined
    ? value
    : { ...(data as Data), [key]: withValue((data as Data)?.[key], rest, value) };
}

/** The result may be no possible table. */
export const withValues = <Whole>(whole: Whole, values: Values): Whole =>
  Object.entries(values).reduce<unknown>(
    (data, [path, value]) => withValue(data, path.split('.'), value),
    whole,
  ) as Whole;

export const differ = (a: unknown, b: unknown): boolean => !dequal(a, b);

/** A list is one value, and so is the rule set. */
function pathsOf(data: object, prefix = ''): string[] {
  return Object.entries(data).flatMap(([key, value]) =>
    value && typeof value === 'object' && !Array.isArray(value) && key !== 'rules'
      ? pathsOf(value, `${prefix}${key}.`)
      : prefix + key,
  );
}

/** The values that make one position, or one rule set, of another. */
export function valuesBetween<Whole extends object>(before: Whole, after: Whole): Values {
  const paths = [...pathsOf(before), ...pathsOf(after)];
  return Object.fromEntries(
    paths
      .filter((path) => differ(valueAt(before, path), valueAt(after, path)))
      .map((path) => [path, valueAt(after, path)]),
  );
}

/** The event that sets these values. */
export function editOf(values: Values): EventOf<'editTable'> {
  const table = Object.entries(values).reduce<unknown>(
    (patch, [path, value]) => withValue(patch, path.split('.'), value ?? null),
    {},
  );
  return { type: 'editTable', table: table as TablePatch };
}
