/** A Map or a Date has no keys of its own, and must not pass for an empty object. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** A deep copy of plain data. `structuredClone` is too slow for every trace entry, and jsdom lacks it. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const fields = {} as T;
  for (const key in value) if (value[key] !== undefined) fields[key] = copy(value[key]);
  return fields;
}

/** A field set to `undefined` counts as left out, as it would once saved as JSON. */
export function withDefaults<T extends object>(defaults: T, given: Partial<T> | undefined): T {
  const merged = { ...defaults };
  for (const key in given) merged[key as keyof T] = (given[key] ?? defaults[key as keyof T]) as T[keyof T];
  return merged;
}

/** Not a spread: V8 gives each spread's copies a hidden class of their own, which slows every rule that reads them. */
export const shallowCopy = <T extends object>(value: T): { -readonly [Key in keyof T]: T[Key] } =>
  Object.assign({}, value);
