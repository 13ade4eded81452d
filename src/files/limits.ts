import { Unreadable, type IssueAt } from './tree.js';

/** What the reader takes. Past any of these it stops. */
export const LIMITS = {
  bytes: 8 * 2 ** 20,
  events: 20_000,
  nesting: 32,
  values: 1_200_000,
  yamlWeight: 1_750_000,
  aliasedValues: 100_000,
  issues: 100,
} as const;

const UNITS = {
  bytes: 'MiB',
  events: 'events, or other items in one list',
  nesting: 'levels of lists and objects',
  values: 'values',
  yamlWeight: 'signs in YAML (commas, colons, dashes and opening brackets): use JSON',
  aliasedValues: 'values that YAML aliases stand for',
  issues: 'issues: mend these to see the rest',
};

export function checkLimit(
  limit: keyof typeof LIMITS,
  count: number,
  at: number,
  found: IssueAt[] = [],
): void {
  if (count <= LIMITS[limit]) return;
  const most = (LIMITS[limit] / (limit === 'bytes' ? 2 ** 20 : 1)).toLocaleString('en');
  throw new Unreadable(...found, { at, message: `the file is past the limit of ${most} ${UNITS[limit]}` });
}
