import type { BoardUpdate, Position, SpaceId } from 'fitl-coup';

/** Single values of a position, by path, such as `spaces.hue.terror`. Undefined is a value left out. */
export type Values = Readonly<Record<string, unknown>>;

type Data = Record<string, unknown> | undefined;

export const valueAt = (data: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => (value as Data)?.[key], data);

function withValue(data: unknown, [key, ...rest]: string[], value: unknown): unknown {
  return key === undefined
    ? value
    : { ...(data as Data), [key]: withValue((data as Data)?.[key], rest, value) };
}

/** The result may be no possible table. */
export const withValues = (position: Position, values: Values): Position =>
  Object.entries(values).reduce<unknown>(
    (data, [path, value]) => withValue(data, path.split('.'), value),
    position,
  ) as Position;

export const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** A list is one value, and so is the rule set. */
function pathsOf(data: object, prefix = ''): string[] {
  return Object.entries(data).flatMap(([key, value]) =>
    value && typeof value === 'object' && !Array.isArray(value) && key !== 'rules'
      ? pathsOf(value, `${prefix}${key}.`)
      : prefix + key,
  );
}

/** The values that make one position of another. */
export function valuesBetween(before: Position, after: Position): Values {
  const paths = [...pathsOf(before), ...pathsOf(after)];
  return Object.fromEntries(
    paths
      .filter((path) => differ(valueAt(before, path), valueAt(after, path)))
      .map((path) => [path, valueAt(after, path)]),
  );
}

/** Whether `updateBoard` has fields for all of these. */
export const fitsUpdate = (values: Values): boolean =>
  Object.keys(values).every((path) => !/^(rules|cards)/.test(path));

/** The fields and spaces of a position in which these values lie. */
export function updateOf(position: Position, values: Values): BoardUpdate {
  const update: Record<string, unknown> = {};
  for (const path of Object.keys(values)) {
    const [field, id] = path.split('.') as [keyof BoardUpdate, SpaceId];
    update[field] =
      field === 'spaces' ? { ...(update.spaces as Data), [id]: position.spaces[id] ?? {} } : position[field];
  }
  return update;
}
