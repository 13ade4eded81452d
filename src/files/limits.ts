/** What the reader takes. Past any of these it refuses the file at once. */
export const LIMITS = {
  bytes: 8 * 2 ** 20,
  /** Also the most items in any other list or object. */
  events: 20_000,
  /** Lists and objects within one another. */
  nesting: 32,
  /** Values that YAML aliases stand for, in all. */
  aliasedValues: 100_000,
} as const;

export const TOO_LARGE = `the file is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB`;
export const TOO_DEEP = `lists and objects are nested deeper than the limit of ${LIMITS.nesting}`;
export const TOO_LONG = `there are more than the limit of ${LIMITS.events.toLocaleString('en')} events, or other items in one list or object`;
export const TOO_MANY_ALIASES = `YAML aliases stand for more than the limit of ${LIMITS.aliasedValues.toLocaleString('en')} values`;
