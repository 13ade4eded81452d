import * as v from 'valibot';
import type { InputIssue } from './input-error.js';
import { isRecord } from './values.js';
import { listed, quoted } from './phrases.js';

const expected =
  (what: string) =>
  (issue: v.BaseIssue<unknown>): string =>
    `must be ${what}, not ${quoted(issue.input)}`;

export function integer(min: number, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const bounded = max < Number.MAX_SAFE_INTEGER;
  const upTo = min > Number.MIN_SAFE_INTEGER ? `from ${min} to ${max}` : `up to ${max}`;
  const message = expected(`a whole number ${bounded ? upTo : `of ${min} or more`}`);
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export const flag = v.boolean(expected('true or false'));

/** Any object that JSON can hold. One with a cycle throws. */
export const anyObject: v.GenericSchema<object> = v.lazy((input) =>
  input === undefined || (isRecord(input) && JSON.stringify(input))
    ? v.looseObject({}, expected('an object'))
    : v.never(expected('an object')),
);

export function oneOf<const T extends string>(
  names: readonly T[],
  what = listed(names, 'or'),
): v.GenericSchema<T> {
  return v.picklist(names, expected(what));
}

export function listOf<T>(item: v.GenericSchema<T>): v.GenericSchema<readonly T[]> {
  return v.array(item, expected('a list'));
}

/** Fails, and drops the value so that a key such as `__proto__` sets nothing. */
function refused(message: string): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.transform((): unknown => undefined),
    v.never(message),
  );
}

/**
 * An object with these fields and no others. Valibot's `strictObject` alone would take a list, stop at
 * the first unknown key, and let `constructor` through.
 */
export function fields<E extends v.ObjectEntries>(
  entries: E,
  unknownKey = `is not a field; the fields here are ${listed(Object.keys(entries))}`,
): v.GenericSchema<v.InferOutput<v.ObjectSchema<E, undefined>>> {
  const missing = (issue: v.BaseIssue<unknown>): string =>
    issue.path ? 'is required' : expected('an object')(issue);
  const known = v.object(entries, missing);
  const stray = refused(unknownKey);
  const keys = Object.keys(entries);
  const notAnObject = v.never(expected(keys.length > 4 ? 'an object' : `an object of ${listed(keys)}`));
  const schema = v.lazy((input) => {
    // The JSON Schema is generated with no input.
    if (input === undefined) return v.strictObject(entries, missing);
    if (!isRecord(input)) return notAnObject;
    const strays = Object.keys(input).filter(
      (key) => !Object.hasOwn(entries, key) && input[key] !== undefined,
    );
    if (strays.length === 0) return known;
    return v.object({ ...entries, ...Object.fromEntries(strays.map((key) => [key, stray])) }, missing);
  });
  return schema as v.GenericSchema<v.InferOutput<typeof known>>;
}

/** The fields of a schema made by `fields`. */
export const fieldsOf = (schema: v.GenericSchema): v.ObjectEntries =>
  (schema as v.LazySchema<v.ObjectSchema<v.ObjectEntries, undefined>>).getter(undefined).entries;

/** The same optional schema under each of these keys. */
export function each<K extends string, T>(
  keys: readonly K[],
  schema: v.GenericSchema<T>,
): Record<K, v.OptionalSchema<v.GenericSchema<T>, undefined>> {
  return v.entriesFromList(keys, v.optional(schema));
}

const ONE_ISSUE_A_VALUE = { abortPipeEarly: true };

/** Every issue in `data`, and `data` with the faulty values left out. */
export function check(schema: v.GenericSchema, data: unknown): { issues: InputIssue[]; sound: unknown } {
  const { output, issues: found = [] } = v.safeParse(schema, data, ONE_ISSUE_A_VALUE);
  const top = { sound: output };
  const issues = found.map(({ path = [], message }) => {
    const keys = path.map(({ key }) => String(key));
    const holder = ['sound', ...keys]
      .slice(0, -1)
      .reduce((value, key) => Reflect.get(value, key) as object, top as object);
    Reflect.deleteProperty(holder, keys.at(-1) ?? 'sound');
    return { path: keys.join('.'), message };
  });
  return { issues, sound: top.sound };
}
